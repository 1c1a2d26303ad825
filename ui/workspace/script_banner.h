#pragma once

#include <QElapsedTimer>
#include <QFrame>
#include <QLabel>

#include "core/scripts/script_file.h"

namespace plab {

class Session;

/// Says that the document has a script which the user has not chosen to run, and offers to show it and to run
/// it.
class ScriptBanner : public QFrame {
    Q_OBJECT

public:
    explicit ScriptBanner(Session& session);

private:
    void follow();

    Session& session_;
    QLabel* text_;
    QElapsedTimer sinceRun_;
    ScriptFile shown_;  ///< Just these bytes are shown, and then trusted.
};

}  // namespace plab
