#include "ui/state/sweep_job.h"

#include "core/io/sweep_planning.h"
#include "core/live/batches.h"

namespace plab {

SweepJob::SweepJob() {
    timer_.setInterval(30);
    connect(&timer_, &QTimer::timeout, this, &SweepJob::poll);
}

void SweepJob::start(const Experiment& experiment) {
    worker_.cancel();
    worker_.submit([this, experiment, job = ++job_](const Checkpoint& checkpoint) {
        const auto publish = [this, job](SweepResultsPtr part) { worker_.publish({job, std::move(part)}); };
        return Numbered(job,
                        computeSweep(planSweep(experiment, checkpoint), coreCount(), checkpoint, publish));
    });
    sinceStart_.start();
    timer_.start();
    emit changed();
}

void SweepJob::clear() {
    worker_.cancel();
    ++job_;
    results_.reset();
    emit changed();
}

std::optional<double> SweepJob::secondsLeft() const {
    if (!isRunning() || !results_ || results_->runs.empty() || sinceStart_.elapsed() < 500) {
        return std::nullopt;
    }
    const auto done = static_cast<double>(results_->runs.size());
    return static_cast<double>(sinceStart_.elapsed()) / 1000 *
           (static_cast<double>(results_->plan.runCount()) - done) / done;
}

void SweepJob::poll() {
    bool hasNews = false;
    try {
        if (const std::optional<Numbered> news = worker_.take(); news && news->first == job_) {
            results_ = news->second;
            hasNews = true;
        }
    } catch (const std::exception& error) {
        emit failed(tr("The sweep cannot run. %1").arg(QString::fromUtf8(error.what())));
    }
    if (!worker_.busy()) {
        timer_.stop();
    }
    if (hasNews || !isRunning()) {
        emit changed();
    }
}

}  // namespace plab
