#include "core/live/batches.h"

#include "core/live/worker.h"

namespace plab {
namespace {

/// Says yes the first time, and then no more often than the eye needs.
class Throttle {
public:
    bool isDue() {
        if (Clock::now() < next_) {
            return false;
        }
        next_ = Clock::now() + std::chrono::milliseconds(150);
        return true;
    }

private:
    Clock::time_point next_;
};

}  // namespace

SpreadPtr computeSpread(const Experiment& experiment, int threads, const Checkpoint& checkpoint,
                        const std::function<void(SpreadPtr)>& publish) {
    SpreadBuilder builder(experiment);
    Throttle throttle;
    runInOrder(
        experiment.draws.count, threads,
        [&builder](std::size_t draw, const Checkpoint& inner) { return builder.train(draw, inner); },
        [&](std::size_t index, const SpreadBuilder::Draw& draw) {
            builder.add(draw);
            if (publish && index > 0 && throttle.isDue()) {
                publish(builder.summary());
            }
        },
        checkpoint);
    return builder.summary();
}

SweepResultsPtr computeSweep(const SweepPlan& plan, int threads, const Checkpoint& checkpoint,
                             const std::function<void(SweepResultsPtr)>& publish) {
    const std::vector<std::string> trained = plottedNetworks(plan);
    SweepResults results{plan, trained, {}};
    const auto publishResults = [&] {
        if (publish) {
            publish(std::make_shared<const SweepResults>(results));
        }
    };
    const auto run = [&plan, &trained](std::size_t index, const Checkpoint& inner) {
        const std::size_t cell = index % plan.cellCount();
        const std::size_t repeat = index / plan.cellCount();
        auto outcome = std::make_shared<RunOutcome>(outcomeOf(plan.runOf(cell, repeat), trained, inner));
        outcome->cell = cell;
        outcome->repeat = repeat;
        return outcome;
    };
    Throttle throttle;
    publishResults();
    try {
        runInOrder(
            plan.runCount(), threads, run,
            [&](std::size_t, const auto& outcome) {
                results.runs.push_back(outcome);
                if (throttle.isDue()) {
                    publishResults();
                }
            },
            checkpoint);
    } catch (const Cancelled&) {
        publishResults();
        throw;
    }
    return std::make_shared<const SweepResults>(std::move(results));
}

}  // namespace plab
