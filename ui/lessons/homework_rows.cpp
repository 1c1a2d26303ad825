#include "ui/lessons/homework_rows.h"

#include <QRegularExpression>
#include <QStyle>

#include "ui/state/session.h"
#include "ui/style/theme.h"

namespace plab {

AnswerField::AnswerField(Document& document) : document_(document) {
    setAccessibleName(tr("Your answer"));
    setPlaceholderText(tr("Type your answer here"));
    setTabChangesFocus(true);
    setFixedHeight(4 * fontMetrics().lineSpacing() + 12);
    hide();
    connect(this, &QPlainTextEdit::textChanged, this, &AnswerField::take);
    connect(&document, &Document::changed, this, &AnswerField::follow);
    connect(&document, &Document::replaced, this, [this] { shownStep_ = 0; });
}

/// The field never goes on showing what the document has refused.
void AnswerField::take() {
    static const QRegularExpression controls(R"([\x00-\x09\x0B-\x1F\x7F])");
    if (currentStep(document_.contents()) != nullptr) {
        document_.typeAnswer(toPlainText().replace(controls, " ").toStdString());
        follow();
    }
}

void AnswerField::follow() {
    const LessonStep* step = currentStep(document_.contents());
    setVisible(step != nullptr && !step->question.empty() &&
               document_.offeredControls() == OfferedControls::AreWork);
    const QString answer = step != nullptr ? toQt(step->answer) : QString();
    // At another step it is always filled, so that its own undo cannot bring back the last step's answer.
    const int number = document_.contents().place.step;
    if (std::exchange(shownStep_, number) != number || answer != toPlainText()) {
        const QSignalBlocker quiet(this);
        setPlainText(answer);
        moveCursor(QTextCursor::End);
    }
}

GoalLabel::GoalLabel(Session& session) : session_(session) {
    setAccessibleDescription(tr("Goal"));
    setTextFormat(Qt::PlainText);
    setWordWrap(true);
    setObjectName("goal");
    hide();
    connect(&session, &Session::viewChanged, this, &GoalLabel::follow);
}

void GoalLabel::follow() {
    const View& view = *session_.view();
    setEnabled(view.isScored);
    if (!view.isScored) {
        return;
    }
    setText(toQt(view.goal.text));
    setVisible(!view.goal.text.empty());
    if (const bool isMet = view.goal.verdict == GoalVerdict::Met; property("met").toBool() != isMet) {
        setProperty("met", isMet);
        style()->polish(this);
    }
}

}  // namespace plab
