#include "ui/window/stage.h"

#include <QEvent>
#include <QHeaderView>
#include <QShortcut>
#include <QTimer>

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
    : session_(session),
      scale_(std::max(1.01, 1.5 * std::min(screen.width() / 1280.0, screen.height() / 720.0))),
      isDark_(Colours::onScreen().isDark),
      words_(new LessonPanel(session, actions, scale_)),
      equation_(makeStepEquation(session, scale_)),
      plots_(new PlotArea(session, scale_)),
      scores_(new ScoreTable(session, scale_)) {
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
    main->setLayout(column_);
    column_->setContentsMargins(qRound(scale_), space / 2, 0, 0);
    column_->setSpacing(0);
    column_->addWidget(new ScriptBanner(session));
    column_->addWidget(equation_);
    column_->addWidget(plots_, 1);
    column_->addWidget(scores_);
    column_->addWidget(bar);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(0);
    row->addWidget(words_);
    row->addWidget(main, 1);

    auto* messages = new MessageBar(main);
    connect(&session, &Session::failed, messages, &MessageBar::showProblem);
    connect(&session.document(), &Document::refused, messages, &MessageBar::showProblem);
    connect(&session, &Session::viewChanged, this, &Stage::placeEquationAndScores);
    addClickerKeys(session, actions);
}

void Stage::placeEquationAndScores() {
    const ViewPtr& view = session_.view();
    if (!view || !view->isScored || session_.document().inGesture()) {
        return;
    }
    constexpr double mostShrinking = 0.8;
    QVBoxLayout& under = *words_->underWords();
    const int width = words_->width() - words_->layout()->contentsMargins().left() -
                      words_->layout()->contentsMargins().right();
    int spare = currentStep(view->contents) != nullptr ? words_->spareHeight() : 0;
    const auto takesRoom = [&](const QWidget& widget, double wanted, int height) {
        const bool fits = !widget.isHidden() && wanted <= width && height + under.spacing() <= spare;
        spare -= fits ? height + under.spacing() : 0;
        return fits;
    };
    // A narrow table may need a second line for its headings.
    const int scoresHeight = scores_->verticalHeader()->length() + qRound(38 * scale_);
    const bool hasScores = takesRoom(*scores_, scores_->narrowWidth(), scoresHeight);
    const bool hasEquation =
        takesRoom(*equation_, mostShrinking * equation_->fullWidth(), equation_->minimumHeight());
    if (hasEquation != (equation_->parentWidget() == words_)) {
        if (hasEquation) {
            under.insertWidget(0, equation_);
        } else {
            column_->insertWidget(column_->indexOf(plots_), equation_);
        }
    }
    if (hasScores != (scores_->parentWidget() == words_)) {
        if (hasScores) {
            under.addWidget(scores_);
        } else {
            column_->insertWidget(column_->indexOf(plots_) + 1, scores_);
        }
        scores_->setNarrow(hasScores);
    }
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
    QTimer::singleShot(0, this, &Stage::placeEquationAndScores);  // The columns have no sizes until then.
}

void Stage::changeEvent(QEvent* /*event*/) {
    if (const bool isDark = Colours::onScreen().isDark; std::exchange(isDark_, isDark) != isDark) {
        setStyleSheet(styleSheetAt(scale_));
    }
}

}  // namespace plab
