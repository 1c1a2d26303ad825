#include "app/command.h"
#include "app/console.h"
#include "core/base/limits.h"
#include "core/io/documents/assignments.h"
#include "core/io/text/csv.h"
#include "core/live/ordered_pool.h"
#include "core/sweeps/sweep_planning.h"

namespace plab {
namespace {

std::string sweepHeader(const SweepPlan& plan) {
    CsvRow row;
    for (const SweepAxis& axis : plan.axes()) {
        row.text(axis.path);
    }
    row.text("repeat").text("network").text("status");
    for (const ScoreInfo& info : runScores()) {
        row.text(info.key);
    }
    return row.text("positive").line();
}

std::string sweepRows(const SweepPlan& plan, const RunOutcome& run) {
    std::string rows;
    for (const NetworkOutcome& network : run.networks) {
        CsvRow row;
        for (std::size_t axis = 0; axis < plan.axes().size(); ++axis) {
            row.text(plan.axes()[axis].values[plan.valueIndex(run.cell, axis)]);
        }
        row.text(std::to_string(run.repeat)).text(network.name).text(statusKey(network.status));
        for (const ScoreInfo& info : runScores()) {
            row.number(network.scores.*info.member);
        }
        rows += row.text(run.positive).line();
    }
    return rows;
}

void printSweep(const Arguments& arguments) {
    Experiment experiment = arguments.contents().experiment;
    if (arguments.has("vary")) {
        experiment.sweep.vary.clear();
        std::ranges::transform(arguments.texts("vary"), std::back_inserter(experiment.sweep.vary), parseAxis);
    }
    experiment.sweep.repeats = arguments.integer("repeats", experiment.sweep.repeats, 1, limits::sweepRuns);
    const int threads = arguments.threads();
    const SweepPlan plan = planSweep(experiment, experimentWith);
    tellColumns(experiment);
    if (const std::string note = trainingLengthNote(plan); !note.empty()) {
        warn(note + " (see sweep.hold)");
    }
    print(sweepHeader(plan));
    ProgressBar bar("Sweeping");
    const SweepBlocks blocks(plan);
    runInOrder(
        blocks.size(), std::min(threads, plan.mostThreads),
        [&](std::size_t index, const ProgressCallback& onProgress) {
            return outcomesOf(plan, blocks.byCell(index), std::nullopt, onProgress);
        },
        [&](std::size_t, const std::vector<RunOutcome>& runs) {
            bar.makeWay();
            for (const RunOutcome& run : runs) {
                print(sweepRows(plan, run));
            }
            flushOutput();
        },
        std::ref(bar));
}

}  // namespace

Command sweepCommand() {
    return {.name = "sweep",
            .operand = "SOURCE",
            .summary = "Trains over values and repeats, and prints the scores as CSV.",
            .options = withSourceOptions(
                {{"vary", "A setting and its values. May be repeated. The default is the document's sweep.",
                  "PATH=V1,V2,…"},
                 {"repeats", "Runs of each combination, with seeds seed, seed + 1, and so on.", "N"},
                 threadsOption()}),
            .run = printSweep};
}

}  // namespace plab
