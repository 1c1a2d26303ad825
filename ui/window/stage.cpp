#include "ui/window/stage.h"

#include <QEvent>
#include <QShortcut>
#include <QVBoxLayout>

#include "ui/canvas/plot_area.h"
#include "ui/lessons/lesson_panel.h"
#include "ui/state/session.h"
#include "ui/style/theme.h"
#include "ui/widgets/message_bar.h"
#include "ui/workspace/score_table.h"
#include "ui/workspace/script_banner.h"
#include "ui/workspace/step_equation.h"
#include "ui/workspace/timeline_controls.h"

namespace plab {

Stage::Stage(Session& session, const Actions& actions, QSize screen)
    : scale_(std::max(1.01, 1.5 * std::min(screen.width() / 1280.0, screen.height() / 720.0))),
      isDark_(Colours::onScreen().isDark),
      plots_(new PlotArea(session, scale_)) {
    setStyleSheet(styleSheetAt(scale_));
    const int space = qRound(6 * scale_);
    auto* bar = new QFrame;
    bar->setObjectName("transportBar");
    auto* controls = new QHBoxLayout(bar);
    controls->setContentsMargins(space, space / 2, space, space / 2);
    controls->addWidget(new TimelineControls(session, actions, scale_), 1);
    controls->addWidget(linkFor(actions.truth));
    QToolButton* leave = makeLink("✕", tr("Stop presenting"));
    leave->setToolTip(tr("Stop presenting (Esc)"));
    connect(leave, &QToolButton::clicked, actions.present, &QAction::trigger, Qt::QueuedConnection);
    controls->addWidget(leave);

    auto* main = new QFrame;
    main->setObjectName("stagePlots");
    auto* column = new QVBoxLayout(main);
    column->setContentsMargins(qRound(scale_), space / 2, 0, 0);
    column->setSpacing(0);
    column->addWidget(new ScriptBanner(session));
    column->addWidget(makeStepEquation(session, scale_));
    column->addWidget(plots_, 1);
    auto* scores = new ScoreTable(session, scale_);
    column->addWidget(scores);
    column->addWidget(bar);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(0);
    row->addWidget(new LessonPanel(session, actions, scale_));
    row->addWidget(main, 1);

    auto* messages = new MessageBar(main);
    connect(&session, &Session::failed, messages, &MessageBar::showProblem);
    connect(&session.document(), &Document::refused, messages, &MessageBar::showProblem);
    addClickerKeys(session, actions);
}

/// The arrows walk through a lesson, and without one, along the timeline.
void Stage::addClickerKeys(Session& session, const Actions& actions) {
    const auto onKeys = [this](const QList<QKeySequence>& keys, const std::function<void()>& act) {
        auto* shortcut = new QShortcut(this);
        shortcut->setKeys(keys);
        connect(shortcut, &QShortcut::activated, this, act);
    };
    const auto walkBy = [&session](QAction* inLesson, QAction* otherwise) {
        return [=, &session] {
            (currentStep(session.document().contents()) != nullptr ? inLesson : otherwise)->trigger();
        };
    };
    onKeys({Qt::Key_Right, Qt::Key_Down}, walkBy(actions.nextStep, actions.step));
    onKeys({Qt::Key_Left, Qt::Key_Up}, walkBy(actions.previousStep, actions.stepBack));
    onKeys({Qt::Key_B, Qt::SHIFT | Qt::Key_B, Qt::Key_Period}, [this] { curtain_->drop(); });
    onKeys({Qt::Key_Escape}, [present = actions.present] { present->trigger(); });
}

void Stage::resizeEvent(QResizeEvent* /*event*/) {
    curtain_->resize(size());
}

void Stage::changeEvent(QEvent* /*event*/) {
    if (const bool isDark = Colours::onScreen().isDark; std::exchange(isDark_, isDark) != isDark) {
        setStyleSheet(styleSheetAt(scale_));
    }
}

}  // namespace plab
