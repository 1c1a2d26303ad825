#include "ui/workspace/timeline_controls.h"

#include <QHBoxLayout>

#include "ui/state/session.h"
#include "ui/style/theme.h"
#include "ui/workspace/score_table.h"

namespace plab {

TimelineControls::TimelineControls(Session& session, const Actions& actions, double scale)
    : session_(session) {
    QToolButton* play = buttonFor(actions.play, Qt::ToolButtonTextBesideIcon);
    play->setObjectName("play");
    timeline_->setRange(0, lastTick);
    timeline_->setAccessibleName(tr("Timeline"));
    timeline_->setMinimumWidth(80);
    progress_->setAccessibleDescription(tr("Progress"));
    progress_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    progress_->setMaximumWidth(qRound(300 * scale));

    const bool isOnStage = scale != 1;
    auto* whole = new QBoxLayout(isOnStage ? QBoxLayout::LeftToRight : QBoxLayout::TopToBottom, this);
    whole->setContentsMargins({});
    whole->setSpacing(qRound(isOnStage ? 6 * scale : 3));
    auto* row = new QHBoxLayout;
    row->setSpacing(qRound(6 * scale));
    for (QToolButton* button : isOnStage ? std::vector{buttonFor(actions.restart, Qt::ToolButtonIconOnly),
                                                       play, buttonFor(actions.step, Qt::ToolButtonIconOnly)}
                                         : std::vector{play}) {
        button->setIconSize(button->iconSize() * scale);
        row->addWidget(button);
    }
    row->addWidget(timeline_, 1);
    whole->addLayout(row, 1);
    whole->addWidget(progress_, 1);

    connect(timeline_, &QSlider::valueChanged, &session.playback(), &Playback::seek);
    connect(timeline_, &QSlider::sliderPressed, &session.playback(), &Playback::pause);
    connect(&session.playback(), &Playback::changed, this, &TimelineControls::showPlayback);
    connect(&session, &Session::viewChanged, this, &TimelineControls::showProgress);
    showPlayback();
}

void TimelineControls::resizeEvent(QResizeEvent* /*event*/) {
    if (session_.view()) {
        showProgress();
    }
}

void TimelineControls::showPlayback() {
    const QSignalBlocker quiet(timeline_);
    timeline_->setValue(session_.playback().tick());
}

/// Shows the progress of the first network shown that is being retrained, or else of the first that is
/// unfinished, or else of the first.
void TimelineControls::showProgress() {
    const Scene& scene = session_.view()->scene;
    QString name;
    QString text;
    int highest = 0;
    for (std::size_t i = 0; i < scene.networks.size(); ++i) {
        const NetworkState& state = scene.networks[i];
        const NetworkSpec& spec = scene.experiment.networks[i];
        const bool isUnfinished = !state.isCurrent() || state.trained->snapshot.status == Status::Training;
        const int rank = 1 + static_cast<int>(isUnfinished) + static_cast<int>(state.progress.has_value());
        if (spec.shown && state.problem().empty() && rank > highest) {
            highest = rank;
            name = inLineOrder(toQt(spec.name)) + ": ";
            text = state.isCurrent() ? toQt(state.trained->snapshot.progress) : statusText(state);
        }
    }
    if (fontMetrics().horizontalAdvance(name + text) <= progress_->width()) {
        text.prepend(name);
    }
    progress_->setText(fontMetrics().elidedText(text, Qt::ElideRight, progress_->width()));
}

}  // namespace plab
