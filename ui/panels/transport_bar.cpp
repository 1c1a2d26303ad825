#include "ui/panels/transport_bar.h"

#include <QBoxLayout>

#include "core/networks/timeline.h"
#include "ui/panels/score_table.h"
#include "ui/state/session.h"
#include "ui/theme.h"

namespace plab {
namespace {

QToolButton* buttonFor(QAction* action, Qt::ToolButtonStyle style) {
    auto* button = new QToolButton;
    button->setDefaultAction(action);
    button->setToolButtonStyle(style);
    button->setAccessibleName(action->iconText());
    button->setFocusPolicy(Qt::TabFocus);
    return button;
}

}  // namespace

TransportBar::TransportBar(Session& session, const Actions& actions) : session_(session) {
    setObjectName("transportBar");
    examples_->setMenu(actions.examples);
    examples_->setAccessibleName(tr("Examples"));
    examples_->setToolTip(tr("Open an example"));
    examples_->setFocusPolicy(Qt::TabFocus);
    examples_->setFixedWidth(295);

    QToolButton* play = buttonFor(actions.play, Qt::ToolButtonTextBesideIcon);
    play->setObjectName("play");
    play->setFixedWidth(100);
    timeline_->setRange(0, lastTick);
    timeline_->setPageStep(lastTick / 10);
    timeline_->setAccessibleName(tr("Timeline"));
    timeline_->setMinimumWidth(80);
    progress_->setAccessibleName(tr("Progress"));
    progress_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    progress_->setMaximumWidth(300);

    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(10, 6, 10, 6);
    row->setSpacing(6);
    row->addWidget(examples_);
    row->addSpacing(6);
    row->addWidget(buttonFor(actions.restart, Qt::ToolButtonIconOnly));
    row->addWidget(play);
    row->addWidget(buttonFor(actions.step, Qt::ToolButtonIconOnly));
    row->addWidget(timeline_, 3);
    row->addWidget(progress_, 5);
    row->addWidget(makeSpeedChoice());
    for (QAction* action : {actions.newData, actions.newWeights, actions.exportPlots}) {
        row->addWidget(buttonFor(action, Qt::ToolButtonTextOnly));
    }

    connect(timeline_, &QSlider::valueChanged, &session.playback(), &Playback::seek);
    connect(timeline_, &QSlider::sliderPressed, &session.playback(), &Playback::pause);
    connect(&session.playback(), &Playback::changed, this, &TransportBar::showPlayback);
    connect(&session, &Session::viewChanged, this, &TransportBar::showProgress);
    connect(&session.document(), &Document::changed, this, &TransportBar::showTitle);
}

QComboBox* TransportBar::makeSpeedChoice() {
    QComboBox* speeds = makeChoice(tr("Speed"));
    for (const double speed : {0.25, 0.5, 1.0, 2.0, 4.0}) {
        speeds->addItem(QString::number(speed) + "×", speed);
    }
    speeds->setCurrentIndex(speeds->findData(1.0));
    speeds->setToolTip(tr("How fast Play moves. It never changes a result."));
    speeds->setFixedWidth(66);
    connect(speeds, &QComboBox::activated, this,
            [this, speeds] { session_.playback().setSpeed(speeds->currentData().toDouble()); });
    return speeds;
}

void TransportBar::showPlayback() {
    const QSignalBlocker quiet(timeline_);
    timeline_->setValue(session_.playback().tick());
}

/// Of the first network shown that is being retrained; else of the first that is unfinished; else of the
/// first.
void TransportBar::showProgress() {
    const Scene& scene = session_.view()->scene;
    QString text;
    int highest = 0;
    for (std::size_t i = 0; i < scene.networks.size(); ++i) {
        const NetworkState& state = scene.networks[i];
        const NetworkSpec& spec = scene.experiment.networks[i];
        const bool isUnfinished = !state.isCurrent() || state.frame->snapshot.status == Status::Training;
        const int rank = 1 + static_cast<int>(isUnfinished) + static_cast<int>(state.progress.has_value());
        if (spec.shown && state.problem().empty() && rank > highest) {
            highest = rank;
            text = toQt(spec.name) + ": " +
                   (state.isCurrent() ? toQt(state.frame->snapshot.progress) : statusText(state));
        }
    }
    progress_->setText(fontMetrics().elidedText(text, Qt::ElideRight, progress_->width()));
}

void TransportBar::showTitle() {
    const QString title = toQt(session_.document().experiment().title);
    examples_->setText("  " + asMenuText(fontMetrics().elidedText(title.isEmpty() ? tr("Examples") : title,
                                                                  Qt::ElideRight, examples_->width() - 40)));
}

}  // namespace plab
