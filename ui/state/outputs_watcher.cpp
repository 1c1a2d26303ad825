#include "ui/state/outputs_watcher.h"

#include <QFileInfo>

namespace plab {

OutputsWatcher::OutputsWatcher() {
    pause_.setSingleShot(true);
    pause_.setInterval(250);
    connect(&watcher_, &QFileSystemWatcher::fileChanged, &pause_, qOverload<>(&QTimer::start));
    connect(&watcher_, &QFileSystemWatcher::directoryChanged, &pause_, qOverload<>(&QTimer::start));
    connect(&pause_, &QTimer::timeout, this, [this] {
        watch();
        emit changed();
    });
}

void OutputsWatcher::follow(const Experiment& experiment) {
    QStringList files;
    for (const NetworkSpec& network : experiment.networks) {
        if (hasOutputsFile(network)) {
            files.append(QString::fromStdString(givenOf(network)->file));
        }
    }
    if (std::exchange(files_, files) != files) {
        watch();
    }
}

/// Each file's folder too, since a file that is replaced or not yet written cannot be watched.
void OutputsWatcher::watch() {
    for (const QString& path : watcher_.files() + watcher_.directories()) {
        watcher_.removePath(path);
    }
    for (const QString& file : files_) {
        for (const QString& path : {file, QFileInfo(file).path()}) {
            if (QFileInfo::exists(path)) {
                watcher_.addPath(path);
            }
        }
    }
}

}  // namespace plab
