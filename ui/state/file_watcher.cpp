#include "ui/state/file_watcher.h"

#include <QFileInfo>

namespace plab {

FileWatcher::FileWatcher() {
    pause_.setSingleShot(true);
    pause_.setInterval(250);
    connect(&watcher_, &QFileSystemWatcher::fileChanged, this, &FileWatcher::nudge);
    connect(&watcher_, &QFileSystemWatcher::directoryChanged, this, [this] {
        // A busy folder must not put the look off for ever.
        if (!pause_.isActive()) {
            nudge();
        }
    });
    connect(&pause_, &QTimer::timeout, this, [this] {
        renew();
        emit settled();
    });
}

void FileWatcher::watch(const std::vector<std::string>& files) {
    if (std::exchange(files_, files) != files) {
        renew();
    }
}

/// A file that is replaced or not yet written cannot be watched, so its folder is too. If that has gone, the
/// nearest one above it tells when it is made anew.
void FileWatcher::renew() {
    for (const QString& path : watcher_.files() + watcher_.directories()) {
        watcher_.removePath(path);
    }
    for (const std::string& file : files_) {
        const QFileInfo own(QString::fromStdString(file));
        QFileInfo folder(own.path());
        while (!folder.exists() && folder.path() != folder.filePath()) {
            folder = QFileInfo(folder.path());
        }
        for (const QFileInfo& place : {own, folder}) {
            if (place.exists()) {
                watcher_.addPath(place.filePath());
            }
        }
    }
}

}  // namespace plab
