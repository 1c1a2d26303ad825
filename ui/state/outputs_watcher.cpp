#include "ui/state/outputs_watcher.h"

#include <QFileInfo>

#include "core/networks/given/outputs_file.h"

namespace plab {

OutputsWatcher::OutputsWatcher() {
    connect(&watcher_, &FileWatcher::settled, this, &OutputsWatcher::look);
}

void OutputsWatcher::follow(const DocumentContents& contents) {
    std::vector<std::string> files;
    bool hasMissedChange = false;
    forEachFileNetwork(contents, [&](const GivenOptions& given, const Experiment& own) {
        if (!states_.contains(given.file)) {
            states_[given.file] = stateOfFile(given.file);
        } else if (&own == &contents.experiment && std::ranges::count(watcher_.files(), given.file) == 0) {
            hasMissedChange = hasMissedChange || states_[given.file] != stateOfFile(given.file);
        }
        if (&own == &contents.experiment) {
            files.push_back(given.file);
        }
    });
    watcher_.watch(files);
    if (hasMissedChange) {
        watcher_.nudge();
    }
}

void OutputsWatcher::look() {
    for (const std::string& file : std::vector(watcher_.files())) {
        const std::string state = stateOfFile(file);
        if (std::exchange(states_[file], state) != state && QFileInfo::exists(QString::fromStdString(file))) {
            emit rewritten(file);
        }
    }
    emit changed();
}

}  // namespace plab
