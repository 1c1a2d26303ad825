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
    constexpr std::size_t mostKept = 4;
    const bool isNew = record != record_;
    if (isNew) {
        job_.abandon();
        record_ = record;
        if (results_ && std::ranges::count(earlier_, results_) == 0) {
            earlier_.push_front(results_);
            earlier_.resize(std::min(earlier_.size(), mostKept));
        }
        const auto known = std::ranges::find_if(earlier_, [&record](const SweepResultsPtr& results) {
            return record && areResultsOf(*results, *record);
        });
        results_ = known == earlier_.end() ? nullptr : *known;
        isWaiting_ = record && !results_;
    }
    const bool starts = shown && std::exchange(isWaiting_, false);
    if (starts) {
        sinceStart_.start();
        job_.start([this, wanted = *record_](const ProgressCallback& onProgress) {
            return computeSweep(planSweep(wanted, experimentWith, onProgress), coreCount(), onProgress,
                                [this](SweepResultsPtr part) { job_.publish(std::move(part)); });
        });
    }
    if (isNew || starts) {
        emit changed();
    }
}

void SweepJob::forgetScript(const std::string& path) {
    const auto usesIt = [&path](const Experiment& experiment) {
        return std::ranges::any_of(experiment.networks, [&path](const NetworkSpec& network) {
            return scriptOf(network) != nullptr && scriptOf(network)->file == path;
        });
    };
    std::erase_if(earlier_, [&usesIt](const SweepResultsPtr& results) { return usesIt(results->plan.base); });
    if (record_ && usesIt(record_->experiment)) {
        job_.abandon();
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
    results_ = news.value_or(results_);
    if (news || !isRunning()) {
        emit changed();
    }
}

void SweepJob::fail(const std::exception& error) {
    emit changed();
    emit failed(tr("The sweep cannot run. %1").arg(QString::fromUtf8(error.what())));
}

}  // namespace plab
