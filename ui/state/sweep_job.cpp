#include "ui/state/sweep_job.h"

#include "core/base/machine.h"
#include "core/io/documents/assignments.h"
#include "core/live/batches.h"
#include "core/sweeps/sweep_planning.h"

namespace plab {
namespace {

bool areResultsOf(const SweepResults& results, const SweepRecord& record) {
    return results.plan.base == record.experiment &&
           std::cmp_equal(results.runs.size(), record.runs.value_or(results.plan.runCount()));
}

}  // namespace

void SweepJob::follow(const std::optional<SweepRecord>& record, bool shown) {
    const bool isNew = record != record_;
    if (isNew) {
        record_ = record;
        keep(results_);
        results_ = record ? keptResultsOf(*record) : nullptr;
        const bool isUnderWay = record && preparing_ == record && job_.isRunning();
        if (isUnderWay) {
            preparing_.reset();
        } else if (!preparing_) {
            job_.abandon();
        }
        isWaiting_ = record && !results_ && !isUnderWay;
    }
    const bool starts = shown && std::exchange(isWaiting_, false);
    if (starts) {
        preparing_.reset();
        start(*record_);
    }
    if (isNew || starts) {
        emit changed();
    }
}

void SweepJob::prepare(const std::optional<SweepRecord>& record) {
    if (preparing_ && preparing_ != record) {
        job_.abandon();
        preparing_.reset();
    }
    // The user may have cancelled this very sweep, and a file of outputs may change before it is wanted.
    if (!record || preparing_ || isRunning() || (record_ && record_->experiment == record->experiment) ||
        std::ranges::any_of(record->experiment.networks, hasOutputsFile<NetworkSpec>) ||
        keptResultsOf(*record)) {
        return;
    }
    preparing_ = record;
    start(*record);
}

void SweepJob::start(const SweepRecord& record) {
    sinceStart_.start();
    job_.start([this, record](const ProgressCallback& onProgress) {
        return computeSweep(planSweep(record, experimentWith, onProgress), coreCount(), onProgress,
                            [this](SweepResultsPtr part) { job_.publish(std::move(part)); });
    });
}

SweepResultsPtr SweepJob::keptResultsOf(const SweepRecord& record) const {
    const auto known = std::ranges::find_if(
        earlier_, [&record](const SweepResultsPtr& results) { return areResultsOf(*results, record); });
    return known == earlier_.end() ? nullptr : *known;
}

void SweepJob::keep(const SweepResultsPtr& results) {
    constexpr std::size_t mostKept = 4;
    if (results && std::ranges::count(earlier_, results) == 0) {
        earlier_.push_front(results);
        earlier_.resize(std::min(earlier_.size(), mostKept));
    }
}

void SweepJob::forgetScript(const std::string& path) {
    const auto usesIt = [&path](const Experiment& experiment) {
        return std::ranges::any_of(experiment.networks, [&path](const NetworkSpec& network) {
            return scriptOf(network) != nullptr && scriptOf(network)->file == path;
        });
    };
    std::erase_if(earlier_, [&usesIt](const SweepResultsPtr& results) { return usesIt(results->plan.base); });
    if (preparing_ && usesIt(preparing_->experiment)) {
        job_.abandon();
        preparing_.reset();
    }
    if (record_ && usesIt(record_->experiment)) {
        job_.abandon();
        preparing_.reset();
        record_.reset();
        results_.reset();
    }
}

std::optional<double> SweepJob::secondsLeft() const {
    if (!isRunning() || !results_ || results_->runs.empty() || sinceStart_.elapsed() < 500) {
        return std::nullopt;
    }
    const auto done = static_cast<double>(results_->runs.size());
    return static_cast<double>(sinceStart_.elapsed()) / 1000 *
           (static_cast<double>(results_->plan.runCount()) - done) / done;
}

void SweepJob::take(const std::optional<SweepResultsPtr>& news) {
    if (preparing_) {
        if (!job_.isRunning()) {
            keep(news.value_or(nullptr));
        }
        return;
    }
    results_ = news.value_or(results_);
    if (news || !isRunning()) {
        emit changed();
    }
}

void SweepJob::fail(const std::exception& error) {
    if (preparing_) {
        return;  // It will fail again, and say so, when it is asked for.
    }
    emit changed();
    emit failed(tr("The sweep cannot run. %1").arg(QString::fromUtf8(error.what())));
}

}  // namespace plab
