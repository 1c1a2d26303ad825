#include "core/live/batches.h"

#include "core/base/machine.h"
#include "core/live/worker.h"
#include "core/runs/memory.h"
#include "core/runs/repeats.h"
#include "core/sweeps/sweep_findings.h"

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

SweepResultsPtr computeSweep(const SweepPlan& plan, int threads, const ProgressCallback& onProgress,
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
    SplitSums sums;
    const auto run = [&](std::size_t index, const ProgressCallback& inner) {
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
            for (RunOutcome outcome : outcomes) {
                if (results.runs.size() < plan.mostRuns) {
                    sums.take(outcome, results);
                    results.runs.push_back(std::make_shared<const RunOutcome>(std::move(outcome)));
                }
            }
            hasNews = true;
        },
        [&](double done) {
            if (hasNews && throttle.isDue()) {
                publishResults();
            }
            onProgress(done);
        });
    if (results.runs.size() == plan.runCount()) {
        publishResults();
        results.heldBack = findShortTrainings(results, onProgress);
    }
    return std::make_shared<const SweepResults>(std::move(results));
}

PinnedCurvesPtr computePin(const Pin& pin, const ProgressCallback& onProgress) {
    DocumentContents contents{{pin.experiment, {.plane = pin.plane}}};
    contents.experiment.draws.count = pin.tick == lastTick ? pin.experiment.draws.count : 1;
    const Scene scene = finishedSubject(contents, false, onProgress, pin.tick).scene;
    return pinnedCurves(pin, scene, scoreScene(scene, TrainingSetScores::Skip));
}

FigureSubject finishedSubject(const DocumentContents& contents, bool withHistory,
                              const ProgressCallback& onProgress, int tick) {
    FigureSubject subject{contents, finishedScene(contents.experiment, withHistory, onProgress, tick),
                          framingFor(contents)};
    if (contents.experiment.draws.count > 1) {
        subject.scene.spread =
            computeSpread(contents.experiment, contents.view.plane, coreCount(), onProgress);
    }
    for (const Pin& pin : contents.pins) {
        subject.pins.push_back(computePin(pin, onProgress));
    }
    return subject;
}

}  // namespace plab
