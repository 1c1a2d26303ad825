#pragma once

#include "tests/support/window_driver.h"

namespace plab::testing {

/// Watches a window for work that goes without a question, by reasoning of its own about what was made.
class WorkWatcher : public QObject {
public:
    explicit WorkWatcher(WindowDriver& driver);

    /// What the last action did wrong, or nothing. `action` is in words; `wasAsked` if a question came up.
    QString judge(const QString& action, bool wasAsked);
    /// Whether the recovery copy reopens as what the window holds, if that is unsaved.
    QString judgeRecoveryCopy();

    /// The work as it was when it was opened.
    const DocumentContents& opened() const { return opened_; }

private:
    QString judgeLosses(const QString& action) const;
    bool isMade(const DocumentContents& contents) const;

    WindowDriver& driver_;
    DocumentContents opened_;
    DocumentContents filed_;  ///< As opened or last saved
    DocumentContents before_;
    bool wasMarked_ = false;
    bool wasReplaced_ = false;
    QString failure_;
};

}  // namespace plab::testing
