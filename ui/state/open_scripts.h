#pragma once

#include "core/document/document_contents.h"
#include "ui/state/file_watcher.h"

namespace plab {

/// Follows the scripts of the open document. An edit of one that is trusted stays trusted.
class OpenScripts : public QObject {
    Q_OBJECT

public:
    OpenScripts();

    void follow(const DocumentContents& contents);

    /// Returns the scripts that could be run, and that the user has not chosen to.
    std::vector<ScriptFile> paused() const;

    /// Trusts the script as it is now.
    void trust(const std::string& path) { trust(ScriptFile::read(path)); }
    void trust(const ScriptFile& script);
    void stop(const std::string& path);
    void restart(const std::string& path);
    /// Tells of any change in how the scripts would run.
    void look();

signals:
    /// What was computed with the scripts of these paths is out of date. That is not so for one that was only
    /// stopped.
    void changed(const std::vector<std::string>& renewed);

    /// It comes before `changed` when a trusted script has been edited.
    void superseded(const plab::ScriptFile& earlier);

private:
    struct Known {
        ScriptState state;
        /// It outlasts the moment in which an editor has removed the file to save it.
        bool wasTrusted = false;
    };

    std::map<std::string, Known> known_;  ///< They go by path.
    FileWatcher watcher_;
};

}  // namespace plab
