#include "ui/window/stage.h"

#include <QEvent>
#include <QVBoxLayout>

#include "ui/canvas/plot_area.h"
#include "ui/lessons/lesson_panel.h"
#include "ui/state/session.h"
#include "ui/style/theme.h"
#include "ui/widgets/message_bar.h"
#include "ui/workspace/score_table.h"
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
}

void Stage::changeEvent(QEvent* /*event*/) {
    if (const bool isDark = Colours::onScreen().isDark; std::exchange(isDark_, isDark) != isDark) {
        setStyleSheet(styleSheetAt(scale_));
    }
}

}  // namespace plab
