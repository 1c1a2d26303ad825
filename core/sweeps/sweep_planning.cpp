#include "core/sweeps/sweep_planning.h"

#include "core/base/errors.h"
#include "core/base/text.h"
#include "core/experiment/result_specs.h"
#include "core/experiment/validation.h"
#include "core/runs/memory.h"

namespace plab {

std::vector<std::string> splitValues(std::string_view text) {
    std::vector<std::string> values(1);
    int depth = 0;
    bool quoted = false;
    for (const char letter : text) {
        quoted = quoted != (letter == '"');
        if (!quoted) {
            depth += static_cast<int>(letter == '[' || letter == '{') -
                     static_cast<int>(letter == ']' || letter == '}');
        }
        if (letter == ',' && depth == 0 && !quoted) {
            values.emplace_back();
        } else {
            values.back() += letter;
        }
    }
    for (std::string& value : values) {
        value = std::string(trimmed(value));
        if (value.empty()) {
            throw InputError("The list of values", inQuotes(text),
                             "values with commas between them, such as 30,100,300");
        }
    }
    return values;
}

SweepAxis parseAxis(const std::string& text) {
    const Assignment assignment = parseAssignment(text);
    return {assignment.path, splitValues(assignment.value)};
}

namespace {

Experiment sweptExperiment(const Experiment& experiment, std::size_t cell, Assign assign) {
    const SweepPlan shape{experiment, {}};
    std::vector<Assignment> assignments;
    for (std::size_t axis = 0; axis < shape.axes().size(); ++axis) {
        assignments.push_back(
            {shape.axes()[axis].path, shape.axes()[axis].values[shape.valueIndex(cell, axis)]});
    }
    Experiment swept = experiment;
    swept.sweep = {};  // Its values may be many, and are not needed on the way through JSON
    swept = assign(swept, assignments);
    swept.sweep = experiment.sweep;
    for (NetworkSpec& network : swept.networks) {
        familyOf(network.options)
            .holdLength(network.options, experiment.sweep.hold, trainingSize(experiment));
    }
    return swept;
}

}  // namespace

SweepPlan planSweep(const Experiment& experiment, Assign assign, const ProgressCallback& onProgress) {
    validate(experiment);
    SweepPlan plan{experiment, [experiment, assign](std::size_t cell) {
                       return sweptExperiment(experiment, cell, assign);
                   }};
    const auto tryCell = [&plan](std::size_t cell) {
        plan.mostThreads = threadsThatFit(plan.experimentOf(cell), Workload::Repeats, plan.mostThreads);
    };
    // Each value once, which finds most faults at once; then each combination.
    std::size_t stride = plan.cellCount();
    for (const SweepAxis& axis : plan.axes()) {
        if (axis.path.starts_with("sweep") || axis.path.starts_with("draws") ||
            axis.path.starts_with("view")) {
            throw InputError("The varied path", inQuotes(axis.path), "a setting that can change a score");
        }
        stride /= axis.values.size();
        for (std::size_t i = 0; i < axis.values.size(); ++i) {
            tryCell(i * stride);
        }
    }
    for (std::size_t cell = 0; plan.axes().size() != 1 && cell < plan.cellCount(); ++cell) {
        onProgress(0);
        tryCell(cell);
    }
    return plan;
}

SweepPlan planSweep(const SweepRecord& record, Assign assign, const ProgressCallback& onProgress) {
    SweepPlan plan = planSweep(record.experiment, assign, onProgress);
    plan.mostRuns = record.runs.value_or(limits::sweepRuns);
    return plan;
}

bool isSweepOf(const SweepRecord& record, const Experiment& experiment, Assign assign) {
    const Experiment& swept = record.experiment;
    const bool isSeedOfARun = experiment.seed - swept.seed < static_cast<std::uint32_t>(swept.sweep.repeats);
    const bool variesSeed = std::ranges::count(swept.sweep.vary, "seed", &SweepAxis::path) > 0;
    if (swept.sweep.vary != experiment.sweep.vary || swept.sweep.repeats != experiment.sweep.repeats ||
        swept.sweep.hold != experiment.sweep.hold || !(isSeedOfARun || variesSeed)) {
        return false;
    }
    try {
        const Experiment then = sweptExperiment(swept, 0, assign);
        Experiment now = sweptExperiment(experiment, 0, assign);
        now.seed = then.seed;
        return now.decision == then.decision && outputsSpec(now) == outputsSpec(then);
    } catch (const InputError&) {
        return swept == experiment;
    }
}

}  // namespace plab
