#include "core/plots/builders/posteriors/teaching_marks.h"

#include "core/problem/expected_targets.h"

namespace plab {
namespace {

constexpr Ink untrainedInk{Ink::Role::Warning, 0, 0.11};

/// Returns the stretches of the slice whose inputs lie outside.
std::vector<Interval> outsideOnSlice(const PlotContext& context) {
    const KeptRange& keep = context.experiment().training.keep;
    const std::vector<double>& grid = context.grid();
    std::vector<Interval> stretches;
    for (Index i = 0; i < std::ssize(grid); ++i) {
        if (keep.holds(context.inputs(), i)) {
            continue;
        }
        if (i == 0 || keep.holds(context.inputs(), i - 1)) {
            stretches.push_back({grid[i], grid[i]});
        }
        stretches.back().high = grid[i];
    }
    return stretches;
}

void tintOutside(Panel& panel, std::optional<Interval> across, std::optional<Interval> up) {
    if (across) {
        panel.boxes.push_back({"", {-infinity, across->low}, everywhere, untrainedInk});
        panel.boxes.push_back({"", {across->high, infinity}, everywhere, untrainedInk});
    }
    if (up) {
        panel.boxes.push_back({"", across.value_or(everywhere), {-infinity, up->low}, untrainedInk});
        panel.boxes.push_back({"", across.value_or(everywhere), {up->high, infinity}, untrainedInk});
    }
    if (panel.overPlane && (across || up)) {
        const Interval x = across.value_or(panel.x.range.padded(1));
        const Interval y = up.value_or(panel.y.range.padded(1));
        panel.curves.push_back({"",
                                {x.low, x.high, x.high, x.low, x.low},
                                {y.low, y.low, y.high, y.high, y.low},
                                {{Ink::Role::Warning}, 1.3, 1}});
    }
}

void addKeptHandles(Panel& panel, const Axis& axis, Interval range) {
    const bool isAcross = &axis == &panel.x;
    for (const int end : {0, 1}) {
        const double at = axis.range.padded(-0.002).clamp(end == 0 ? range.low : range.high);
        panel.handles.push_back(
            {{isAcross ? HandleId::Part::KeptAcross : HandleId::Part::KeptUp, 0, end, axis.input.value()},
             isAcross ? at : panel.x.range.at(0.08),
             isAcross ? panel.y.range.at(panel.overPlane ? 0.08 : 0.55) : at,
             {Ink::Role::Warning}});
    }
}

/// The warning stands in the widest stretch outside.
void warnOfNoData(Panel& panel, const PlotContext& context) {
    const bool showsOutputs = panel.id == "slice" || panel.id == "map" ||
                              (panel.id == "posteriors" &&
                               (!panel.overPlane || findNamed(context.experiment().networks, panel.title)));
    if (!showsOutputs) {
        return;
    }
    const bool isAlone = panel.id != "slice" && (!context.scene().spread || context.networks().size() < 2);
    Interval widest{0, 0};
    for (const Box& box : panel.boxes) {
        const Interval seen{panel.x.range.clamp(box.x.low), panel.x.range.clamp(box.x.high)};
        if (box.fill == untrainedInk && seen.length() > widest.length()) {
            widest = seen;
        }
    }
    if (widest.length() > 0 && !panel.overPlane) {
        const bool hasRoom = isAlone && widest.length() > 0.4 * panel.x.range.length();
        panel.labels.insert(panel.labels.begin(),
                            {hasRoom ? "No training data: outputs here mean nothing" : "No training data",
                             widest.at(0.5),
                             0.5,
                             {Ink::Role::Warning},
                             Label::Style::Bold});
    } else if (widest.length() > 0) {
        panel.note = "no training data outside the dashes";
    }
}

}  // namespace

std::optional<Matrix> aimOf(const Experiment& experiment, int network, const Matrix& inputs) {
    const NetworkSpec& like = originalOf(experiment, experiment.networks[network]);
    const Family& family = familyOf(like.options);
    const DataSpec spec = dataSpec(experiment);
    MeanTargets targets{{}, spec.targets == Targets::Labels ? targetCodes(spec) : Matrix()};
    if (!like.inputs.empty() || !family.aim(like.options, targets)) {
        return std::nullopt;
    }
    targets.means = ExpectedTargets(spec).taught(inputs);
    return family.aim(like.options, targets);
}

void addTaught(Panel& panel, const PlotContext& context, std::optional<int> network) {
    const Experiment& experiment = context.experiment();
    const TrainingSettings& training = experiment.training;
    if (!training.priors.empty() || training.labelNoise > 0 || !training.noiseByClass.empty() ||
        training.smoothing > 0 || training.repeatConfused > 0) {
        const Stroke style{Ink{}.faded(0.3), 4.5, 5};
        context.addOutputCurves(panel, "taught",
                                ExpectedTargets(dataSpec(experiment)).taught(context.inputs()), style);
        panel.legend.push_back({"What the data teach", style});
    }
    bool isNamed = false;
    for (int i = 0; i < std::ssize(experiment.networks); ++i) {
        const NetworkSpec& spec = experiment.networks[i];
        const std::optional<Matrix> aim =
            spec.shown && network.value_or(i) == i ? aimOf(experiment, i, context.inputs()) : std::nullopt;
        if (aim) {
            const Stroke style{Ink{}.faded(0.24), 4, 1};
            context.addOutputCurves(panel, spec.name + ":aim", *aim, style);
            panel.legend.insert(panel.legend.end(), std::exchange(isNamed, true) ? 0 : 1,
                                {"What the cost aims at", style});
        }
    }
}

void markKeptRange(Figure& figure, const PlotContext& context) {
    const KeptRange& keep = context.experiment().training.keep;
    bool hasHandles = false;
    for (Panel& panel : keep.isAll() ? std::span<Panel>() : figure.panels) {
        const auto rangeOf = [&keep](const Axis& axis) {
            return axis.input ? keep.of(*axis.input) : std::nullopt;
        };
        tintOutside(panel, rangeOf(panel.x), rangeOf(panel.y));
        for (const Interval& stretch :
             panel.overInput&& context.space().slice ? outsideOnSlice(context) : std::vector<Interval>()) {
            panel.boxes.push_back({"", stretch, everywhere, untrainedInk});
        }
        const bool isFirst = (rangeOf(panel.x) || rangeOf(panel.y)) && !std::exchange(hasHandles, true);
        for (const Axis* axis : {&panel.x, &panel.y}) {
            if (const std::optional<Interval> range = rangeOf(*axis); range && isFirst) {
                addKeptHandles(panel, *axis, *range);
            }
        }
        warnOfNoData(panel, context);
    }
}

}  // namespace plab
