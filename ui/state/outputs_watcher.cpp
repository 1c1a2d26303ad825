#include "ui/state/outputs_watcher.h"

#include <QFileInfo>

#include "core/networks/given/outputs_file.h"

namespace plab {

OutputsWatcher::OutputsWatcher() {
    pause_.setSingleShot(true);
    pause_.setInterval(250);
    connect(&watcher_, &QFileSystemWatcher::fileChanged, &pause_, qOverload<>(&QTimer::start));
    connect(&watcher_, &QFileSystemWatcher::directoryChanged, &pause_, qOverload<>(&QTimer::start));
    connect(&pause_, &QTimer::timeout, this, &OutputsWatcher::look);
}

void OutputsWatcher::follow(const DocumentContents& contents) {
    std::vector<std::string> files;
    bool hasMissedChange = false;
    forEachFileNetwork(contents, [&](const GivenOptions& given, const Experiment& own) {
        if (!states_.contains(given.file)) {
            states_[given.file] = stateOfFile(given.file);
        } else if (&own == &contents.experiment && std::ranges::count(files_, given.file) == 0) {
            hasMissedChange = hasMissedChange || states_[given.file] != stateOfFile(given.file);
        }
        if (&own == &contents.experiment) {
            files.push_back(given.file);
        }
    });
    if (std::exchange(files_, files) != files) {
        watch();
    }
    if (hasMissedChange) {
        pause_.start();
    }
}

/// A file that is replaced or not yet written cannot be watched, so its folder is too. If that has gone, the
/// nearest one above it tells when it is made anew.
void OutputsWatcher::watch() {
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

void OutputsWatcher::look() {
    watch();
    for (const std::string& file : std::vector(files_)) {
        const std::string state = stateOfFile(file);
        if (std::exchange(states_[file], state) != state && QFileInfo::exists(QString::fromStdString(file))) {
            emit rewritten(file);
        }
    }
    emit changed();
}

}  // namespace plab
