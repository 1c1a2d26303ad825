#include "ui/workspace/sweep_bar.h"

#include <QBoxLayout>
#include <QToolButton>

#include "core/base/errors.h"
#include "core/experiment/sections.h"
#include "core/experiment/training_spec.h"
#include "core/sweeps/sweep_choices.h"
#include "core/sweeps/sweep_findings.h"
#include "ui/state/session.h"
#include "ui/style/theme.h"

namespace plab {

SweepBar::SweepBar(Session& session) : session_(session) {
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(18, 8, 20, 2);
    column->setSpacing(5);
    column->addLayout(makeReadyRow());
    for (const std::size_t axis : {0, 1}) {
        column->addWidget(axes_.emplace_back(new SweepAxisRow(session.document(), axis)));
    }
    column->addLayout(makeSettingsRow());
    column->addWidget(makeAdviceRow());
    connect(&session.document(), &Document::changed, this, &SweepBar::refresh);
    connect(&session.sweep(), &SweepJob::changed, this, &SweepBar::showProgress);
    connect(&session, &Session::viewChanged, this, &SweepBar::showProgress);
}

QLayout* SweepBar::makeReadyRow() {
    auto* row = new QHBoxLayout;
    for (std::size_t count = 0; const ReadySweep& listed : readySweeps()) {
        QToolButton* button = makeLink(toQt(listed.title), tr("Sweep: %1").arg(toQt(listed.title)));
        connect(button, &QToolButton::clicked, this, [this, index = count++] {
            session_.document().beginGesture();
            session_.document().edit(tr("Change Sweep"), [index](Experiment& experiment) {
                const ReadySweep ready = readySweeps(experiment).at(index);
                experiment.sweep.vary = ready.vary;
                experiment.sweep.repeats = ready.repeats;
                if (!ready.score.empty()) {
                    experiment.sweep.score = scoreIndex(ready.score);
                } else if (experiment.sweep.score == scoreIndex("posterior_rms") &&
                           hasRareClass(experiment)) {
                    experiment.sweep.score = scoreIndex("posterior_rms_balanced");
                }
            });
            session_.startSweep();
            session_.document().endGesture();
        });
        connect(&session_.document(), &Document::changed, button, [this, button, suits = listed.suits] {
            const Experiment& experiment = session_.document().experiment();
            button->setVisible(suits == nullptr || suits(experiment));
        });
        row->addWidget(button);
    }
    status_->setAccessibleDescription(tr("Sweep status"));
    status_->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    status_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    progress_->setAccessibleName(tr("Sweep progress"));
    progress_->setTextVisible(false);
    progress_->setFixedSize(110, 8);
    row->addWidget(status_, 1);
    row->addWidget(progress_);
    return row;
}

QLayout* SweepBar::makeSettingsRow() {
    auto* row = new QHBoxLayout;
    row->setSpacing(16);
    for (const Setting<Experiment>& setting : sweepSettings()) {
        row->addWidget(forms_.emplace_back(new SettingsForm(session_.document(),
                                                            Settings<Experiment>{setting}, tr("Sweep"), 0)),
                       setting.info.choices.empty() ? 3 : 5);
    }
    run_->setAccessibleName(tr("Run or cancel the sweep"));
    run_->setProperty("role", "primary");
    run_->setFixedWidth(90);
    connect(run_, &QPushButton::clicked, this,
            [this] { offersCancel() ? session_.cancelSweep() : session_.startSweep(); });
    row->addWidget(run_);
    return row;
}

QWidget* SweepBar::makeAdviceRow() {
    auto* longer = new QPushButton(tr("Train %1× longer").arg(longerBy));
    longer->setAccessibleName(tr("Train longer"));
    connect(longer, &QPushButton::clicked, this, &SweepBar::trainLonger);
    advice_->setAccessibleDescription(tr("Sweep advice"));
    advice_->setWordWrap(true);
    auto* holder = new QWidget;
    auto* row = new QHBoxLayout(holder);
    row->setContentsMargins({});
    row->addWidget(advice_, 1);
    row->addWidget(longer);
    holder->hide();
    return holder;
}

void SweepBar::trainLonger() {
    const SweepResultsPtr results = session_.sweep().results();
    if (!results) {
        return;
    }
    session_.document().beginGesture();
    session_.document().edit(tr("Train Longer"), [&results](Experiment& experiment) {
        for (NetworkSpec& network : experiment.networks) {
            if (std::ranges::count(results->heldBack, network.name, &ShortTraining::network) > 0) {
                const Family& family = familyOf(network.options);
                family.holdLength(network.options, experiment.sweep.hold, trainingSize(experiment));
                family.lengthen(network.options, longerBy);
            }
        }
    });
    session_.startSweep();
    session_.document().endGesture();
}

void SweepBar::showEvent(QShowEvent* /*event*/) {
    refresh();
}

void SweepBar::refresh() {
    if (isVisible()) {
        std::ranges::for_each(axes_, &SweepAxisRow::refresh);
        std::ranges::for_each(forms_, &SettingsForm::refresh);
        showProgress();
    }
}

/// After an edit the button runs the new settings, although the old sweep may still be going.
bool SweepBar::offersCancel() const {
    return session_.sweep().isRunning() && !session_.isSweepStale();
}

void SweepBar::showProgress() {
    const SweepJob& job = session_.sweep();
    run_->setText(offersCancel() ? tr("Cancel") : tr("Run"));
    progress_->setVisible(job.isRunning());
    if (const SweepResultsPtr& results = job.results()) {
        progress_->setMaximum(static_cast<int>(results->plan.runCount()));
        progress_->setValue(static_cast<int>(results->runs.size()));
    }
    const bool isStale = session_.view() && session_.view()->isSweepStale;
    const bool advises = job.results() && !job.results()->heldBack.empty() && !isStale;
    advice_->setText(advises ? toQt(shortTrainingText(job.results()->heldBack.front(), job.results()->plan))
                             : QString());
    advice_->parentWidget()->setVisible(advises);
    if (isStale) {
        status_->setText(tr("Of earlier settings"));
    } else if (job.isRunning() && job.results() &&
               job.results()->runs.size() == job.results()->plan.runCount()) {
        status_->setText(tr("Trying a longer training…"));
    } else if (const std::optional<double> seconds = job.secondsLeft()) {
        status_->setText(*seconds < 100 ? tr("%1 s left").arg(std::ceil(*seconds))
                                        : tr("%1 min left").arg(std::round(*seconds / 60)));
    } else if (job.isRunning() || !job.results()) {
        status_->clear();
    } else {
        status_->setText(tr("Click a point to open that run"));
    }
}

}  // namespace plab
