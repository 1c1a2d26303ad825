#pragma once

#include <QPlainTextEdit>

#include "ui/state/actions.h"
#include "ui/widgets/widgets.h"

namespace plab {

/// The student's answer to the question of a step of homework. Each key goes straight into the document.
class AnswerField : public QPlainTextEdit {
    Q_OBJECT

public:
    explicit AnswerField(Document& document);

private:
    void take();
    void follow();

    Document& document_;
    int shownStep_ = 0;
};

/// Says whether the step's goal is met. Without a goal it hides itself.
class GoalLabel : public QLabel {
    Q_OBJECT

public:
    explicit GoalLabel(Session& session);

private:
    void follow();

    Session& session_;
};

}  // namespace plab
