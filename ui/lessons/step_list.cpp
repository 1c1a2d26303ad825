#include "ui/lessons/step_list.h"

#include <QBoxLayout>
#include <QMouseEvent>
#include <QShortcut>

#include "core/lessons/own_work.h"
#include "core/lessons/steps.h"
#include "ui/state/session.h"
#include "ui/style/theme.h"
#include "ui/widgets/widgets.h"

namespace plab {

StepList::StepList(Session& session, const Actions& actions) : session_(session) {
    setObjectName("stepList");
    setFixedWidth(252);
    list_->setViewMode(QListView::ListMode);
    list_->setSpacing(3);
    list_->viewport()->installEventFilter(this);
    delete_->setIconText(tr("Delete"));
    auto* heading = new QHBoxLayout;
    heading->addWidget(makeLabel(tr("Steps"), "stepTitle"), 1);
    QToolButton* close = makeLink(tr("Close"), tr("Close the list of steps"));
    heading->addWidget(close);
    auto* buttons = new QHBoxLayout;
    for (QAction* action : {actions.captureStep, actions.editStep, delete_}) {
        // A screen reader gets the whole name of the command.
        auto* button = new QToolButton;
        button->setDefaultAction(action);
        button->setFocusPolicy(Qt::TabFocus);
        button->setAccessibleName(action->text().remove('&'));
        button->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
        buttons->addWidget(button);
    }
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(5, 6, 5, 6);
    column->addLayout(heading);
    column->addLayout(buttons);
    column->addWidget(list_, 1);
    column->addWidget(makeLabel(tr("Drag to reorder, or press Alt+↑ ↓."), "muted"));

    for (const auto& [key, offset] : {std::pair(Qt::Key_Up, -1), std::pair(Qt::Key_Down, 1)}) {
        new QShortcut(Qt::ALT | key, this, this, [this, by = offset] {
            const int step = session_.document().contents().place.step;
            move(step, step + by);
        });
    }
    connect(close, &QToolButton::clicked, actions.showSteps, &QAction::toggle);
    connect(delete_, &QAction::triggered, this, &StepList::deleteStep);
    connect(list_, &ThumbnailList::chosen, this, [this] { session_.goToStep(list_->currentRow() + 1); });

    connect(actions.showSteps, &QAction::toggled, this, [this](bool isOn) {
        setVisible(isOn);
        follow();
    });
    connect(&session.document(), &Document::changed, this, &StepList::follow);
    hide();
}

/// Qt's own dragging waits in an event loop, which a browser does not allow. The list lights the row under
/// the pointer, and that is where the step goes.
bool StepList::eventFilter(QObject* watched, QEvent* event) {
    const auto* mouse = dynamic_cast<const QMouseEvent*>(event);
    if (mouse != nullptr && event->type() == QEvent::MouseButtonPress) {
        held_ = mouse->button() == Qt::LeftButton ? list_->indexAt(mouse->pos()).row() + 1 : 0;
    } else if (mouse != nullptr && event->type() == QEvent::MouseMove && held_ > 0 &&
               list_->currentRow() + 1 != held_) {
        list_->setCursor(Qt::ClosedHandCursor);
    } else if (mouse != nullptr && event->type() == QEvent::MouseButtonRelease) {
        list_->setCursor(Qt::PointingHandCursor);
        // The list is filled anew, which must wait until it has seen the release.
        QTimer::singleShot(0, this, [this, from = std::exchange(held_, 0), to = list_->currentRow() + 1] {
            if (from != to) {
                move(from, to);
            }
            follow();
        });
    }
    return QFrame::eventFilter(watched, event);
}

void StepList::follow() {
    if (isHidden()) {
        return;
    }
    const DocumentContents& contents = session_.document().contents();
    if (shown_ != contents.lesson.steps) {
        shown_ = contents.lesson.steps;
        list_->removeEntries();
        for (const LessonStep& step : shown_) {
            const QString pattern = step.isForTeacher ? tr("%1. Teacher: %2") : QString("%1. %2");
            list_->addEntry(pattern.arg(list_->count() + 1).arg(toQt(step.title)), {},
                            [step](const ProgressCallback& onProgress) {
                                return coverOf({setupOf(step)}, step.plot, onProgress);
                            });
        }
        list_->drawNext();
    }
    list_->setCurrentRow(contents.place.step - 1);
    delete_->setEnabled(reachedStep(contents) != nullptr);
}

void StepList::move(int from, int to) {
    const auto count = std::ssize(session_.document().contents().lesson.steps);
    if (std::min(from, to) >= 1 && std::max(from, to) <= count) {
        session_.document().editContents(tr("Move Step"),
                                         [from, to](DocumentContents& whole) { moveStep(whole, from, to); });
    }
}

void StepList::deleteStep() {
    session_.document().editContents(tr("Delete Step"), [](DocumentContents& whole) {
        removeStep(whole);
        whole.view.timeline.reset();
    });
}

}  // namespace plab
