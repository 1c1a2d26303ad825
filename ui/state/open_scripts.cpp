#include "ui/state/open_scripts.h"

#include "core/base/machine.h"
#include "ui/state/script_preferences.h"

namespace plab {

OpenScripts::OpenScripts() {
    loadInterpreterPreferences();
    loadTrustedScripts();
    connect(&watcher_, &FileWatcher::settled, this, &OpenScripts::look);
}

void OpenScripts::follow(const DocumentContents& contents) {
    const std::vector<std::string> paths = scriptsIn(contents);
    std::erase_if(known_,
                  [&paths](const auto& entry) { return std::ranges::count(paths, entry.first) == 0; });
    for (const std::string& path : paths) {
        if (!known_.contains(path)) {
            const ScriptState state = ScriptHost::ofProgram().stateOf(path);
            known_[path] = {state, state.isTrusted};
        }
    }
    watcher_.watch(paths);
}

std::vector<ScriptFile> OpenScripts::paused() const {
    std::vector<ScriptFile> scripts;
    for (const auto& [path, known] : known_) {
        if (!surroundings().runsScripts || (!known.state.isTrusted && known.state.file.problem.empty())) {
            scripts.push_back(known.state.file);
        }
    }
    return scripts;
}

void OpenScripts::trust(const ScriptFile& script) {
    rememberAsTrusted(script);
    look();
}

void OpenScripts::stop(const std::string& path) {
    ScriptHost::ofProgram().stop(path);
    look();
}

void OpenScripts::restart(const std::string& path) {
    ScriptHost::ofProgram().restart(path);
    look();
}

void OpenScripts::look() {
    ScriptHost& host = ScriptHost::ofProgram();
    bool hasChanged = false;
    std::vector<std::string> renewed;
    std::vector<ScriptFile> earlier;
    for (auto& [path, known] : known_) {
        if (const ScriptFile now = ScriptFile::read(path); known.wasTrusted && now != known.state.file) {
            rememberAsTrusted(now);
            host.poolOf(path)->setStopped(false);
            if (known.state.file.problem.empty()) {
                earlier.push_back(known.state.file);
            }
        }
        const ScriptState state = host.stateOf(path);
        hasChanged = hasChanged || state != known.state;
        known.state.isStopped = state.isStopped;
        if (state != known.state) {
            renewed.push_back(path);
        }
        known = {state, known.wasTrusted || state.isTrusted};
    }
    for (const ScriptFile& script : earlier) {
        emit superseded(script);
    }
    if (hasChanged) {
        emit changed(renewed);
    }
}

}  // namespace plab
