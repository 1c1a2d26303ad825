#include "ui/workspace/sweep_bar.h"

#include <QBoxLayout>
#include <QGridLayout>
#include <QToolButton>
#include <span>

#include "core/base/errors.h"
#include "core/experiment/sections.h"
#include "core/experiment/training_spec.h"
#include "core/sweeps/sweep_choices.h"
#include "core/sweeps/sweep_findings.h"
#include "ui/state/session.h"
#include "ui/style/theme.h"

namespace plab {

SweepBar::SweepBar(Session& session) : session_(session) {
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(18, 8, 20, 2);
    grid->setVerticalSpacing(5);
    grid->setHorizontalSpacing(12);
    grid->setColumnStretch(0, 1);
    grid->addLayout(makeReadyRow(), 0, 0, 1, 2);
    for (const int axis : {0, 1}) {
        grid->addWidget(axes_.emplace_back(new SweepAxisRow(session.document(), axis)), axis + 1, 0);
    }
    grid->addLayout(makeRunRow(), 1, 1);
    grid->addLayout(makeStatusRow(), 2, 1);
    grid->addLayout(makeSettingsRow(), 3, 0, 1, 2);
    grid->addWidget(makeAdviceRow(), 4, 0, 1, 2);
    connect(&session.document(), &Document::changed, this, &SweepBar::refresh);
    connect(&session.sweep(), &SweepJob::changed, this, &SweepBar::showProgress);
    connect(&session, &Session::viewChanged, this, &SweepBar::showProgress);
}

QLayout* SweepBar::makeReadyRow() {
    auto* row = new QHBoxLayout;
    row->setSpacing(0);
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
    row->addStretch();
    return row;
}

QLayout* SweepBar::makeRunRow() {
    SettingsForm* repeats = makeForm(sweepSettings().front());
    repeats->setFixedWidth(106);
    run_->setAccessibleName(tr("Run or cancel the sweep"));
    run_->setProperty("role", "primary");
    run_->setFixedWidth(80);
    connect(run_, &QPushButton::clicked, this,
            [this] { offersCancel() ? session_.cancelSweep() : session_.startSweep(); });
    auto* row = new QHBoxLayout;
    row->setSpacing(8);
    row->addWidget(repeats);
    row->addWidget(run_);
    return row;
}

QLayout* SweepBar::makeStatusRow() {
    status_->setAccessibleDescription(tr("Sweep status"));
    progress_->setAccessibleName(tr("Sweep progress"));
    progress_->setTextVisible(false);
    progress_->setFixedHeight(8);
    progress_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    auto* row = new QHBoxLayout;
    row->setSpacing(8);
    row->addWidget(status_);
    row->addWidget(progress_, 1);
    return row;
}

/// The first setting, the number of repeats, stands beside Run.
QLayout* SweepBar::makeSettingsRow() {
    auto* row = new QHBoxLayout;
    row->setSpacing(12);
    for (const Setting<Experiment>& setting : std::span(sweepSettings()).subspan(1)) {
        row->addWidget(makeForm(setting), setting.info.choices.empty() ? 3 : 5);
    }
    return row;
}

SettingsForm* SweepBar::makeForm(const Setting<Experiment>& setting) {
    return forms_.emplace_back(
        new SettingsForm(session_.document(), Settings<Experiment>{setting}, tr("Sweep"), 34));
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
