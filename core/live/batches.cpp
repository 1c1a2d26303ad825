#include "core/live/batches.h"

#include "core/base/machine.h"
#include "core/live/worker.h"
#include "core/runs/memory.h"
#include "core/runs/repeats.h"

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

SpreadPtr computeSpread(const Experiment& experiment, const PlaneChoice& plane, int threads,
                        const Checkpoint& checkpoint, const std::function<void(SpreadPtr)>& publish) {
    threads = threadsThatFit(experiment, Workload::Draws, threads);
    SpreadBuilder builder(experiment, plane);
    Throttle throttle;
    const std::size_t count = experiment.draws.count;
    // The first two go alone, so that a band appears as soon as it can.
    const std::size_t alone = 2;
    const std::size_t atOnce = repeatsAtOnce(experiment);
    runInOrder(
        count <= alone ? count : alone + (count - alone + atOnce - 1) / atOnce, threads,
        [&](std::size_t block, const Checkpoint& inner) {
            const std::size_t first = block < alone ? block : alone + (block - alone) * atOnce;
            return builder.train(first, block < alone ? 1 : std::min(atOnce, count - first), inner);
        },
        [&](std::size_t index, const std::vector<SpreadBuilder::Draw>& draws) {
            for (const SpreadBuilder::Draw& draw : draws) {
                builder.add(draw);
            }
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
    bool hasNews = false;
    const auto publishResults = [&] {
        hasNews = false;
        if (publish) {
            publish(std::make_shared<const SweepResults>(results));
        }
    };
    const SweepBlocks blocks(plan);
    const auto run = [&](std::size_t index, const Checkpoint& inner) {
        return outcomesOf(plan, blocks.acrossCells(index), trained, inner);
    };
    Throttle throttle;
    publishResults();
    std::size_t wanted = 0;
    for (std::size_t runs = 0; wanted < blocks.size() && runs < plan.mostRuns; ++wanted) {
        runs += blocks.acrossCells(wanted).count;
    }
    runInOrder(
        wanted, std::min(threads, plan.mostThreads), run,
        [&](std::size_t, const std::vector<RunOutcome>& outcomes) {
            for (const RunOutcome& outcome : outcomes) {
                results.runs.push_back(std::make_shared<const RunOutcome>(outcome));
            }
            results.runs.resize(std::min(results.runs.size(), plan.mostRuns));
            hasNews = true;
        },
        [&](double done) {
            if (hasNews && throttle.isDue()) {
                publishResults();
            }
            checkpoint(done);
        });
    return std::make_shared<const SweepResults>(std::move(results));
}

PinnedCurvesPtr computePin(const Pin& pin, const Checkpoint& checkpoint) {
    Work work{{pin.experiment, {.plane = pin.plane}}};
    work.experiment.draws.count = pin.tick == lastTick ? pin.experiment.draws.count : 1;
    return pinnedCurves(pin, finishedSubject(work, false, checkpoint, pin.tick).scene);
}

Subject finishedSubject(const Work& work, bool withHistory, const Checkpoint& checkpoint, int tick) {
    Subject subject{work, finishedScene(work.experiment, withHistory, checkpoint, tick), framingFor(work)};
    if (work.experiment.draws.count > 1) {
        subject.scene.spread = computeSpread(work.experiment, work.view.plane, coreCount(), checkpoint);
    }
    for (const Pin& pin : work.pins) {
        subject.pins.push_back(computePin(pin, checkpoint));
    }
    return subject;
}

}  // namespace plab
