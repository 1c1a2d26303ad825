#pragma once

#include "core/document/document_contents.h"
#include "ui/state/file_watcher.h"

namespace plab {

/// Tells when a file of given outputs has changed, once its writer has paused.
class OutputsWatcher : public QObject {
    Q_OBJECT

public:
    OutputsWatcher();

    /// Watches the files of the experiment on screen, and remembers how all the others were.
    void follow(const DocumentContents& contents);
    void forget() { states_.clear(); }

signals:
    /// The file has been written since it was last looked at.
    void rewritten(const std::string& path);
    /// Anything may have happened to any of the files.
    void changed();

private:
    void look();

    std::map<std::string, std::string> states_;  ///< By path
    FileWatcher watcher_;
};

}  // namespace plab
