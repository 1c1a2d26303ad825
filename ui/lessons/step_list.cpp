#include "ui/lessons/step_list.h"

#include <QBoxLayout>
#include <QShortcut>
#include <QTimer>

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
    list_->setDragDropMode(QAbstractItemView::InternalMove);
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
    connect(list_->model(), &QAbstractItemModel::rowsMoved, this,
            [this](const QModelIndex&, int row, int, const QModelIndex&, int before) {
                // The list is filled anew, which must wait until the drop has ended.
                QTimer::singleShot(
                    0, this, [this, row, before] { move(row + 1, before > row ? before : before + 1); });
            });
    connect(actions.showSteps, &QAction::toggled, this, [this](bool isOn) {
        setVisible(isOn);
        follow();
    });
    connect(&session.document(), &Document::changed, this, &StepList::follow);
    hide();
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
            list_->addEntry(QString("%1. %2").arg(list_->count() + 1).arg(toQt(step.title)), {},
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
