#include "core/analysis/reliability.h"
#include "core/analysis/scores.h"
#include "core/base/text.h"
#include "core/base/thinning.h"
#include "core/figure/table_panel.h"
#include "core/plots/builders/plots.h"
#include "core/plots/context/plot_context.h"
#include "core/runs/held_out.h"

namespace plab {
namespace {

constexpr Interval countStrip{-0.2, -0.04};  // Under the diagram
constexpr Index mostAveragedSamples = 20'000;

Curve curveThrough(std::string series, const std::vector<ReliabilityBin>& bins, Stroke stroke) {
    Curve curve{std::move(series), {}, {}, stroke};
    for (const ReliabilityBin& bin : bins) {
        if (&bin != bins.data() && bin.index > (&bin - 1)->index + 1) {
            curve.xs.push_back(gap);  // An empty bin draws nothing, not even a line across it
            curve.ys.push_back(gap);
        }
        curve.xs.push_back(bin.output);
        curve.ys.push_back(bin.frequency);
    }
    return curve;
}

/// How much each bin holds, and with a finite test set, how sure its frequency is.
void addBinCounts(Panel& panel, const std::string& name, const std::vector<ReliabilityBin>& bins, int samples,
                  Ink ink) {
    const auto held = [samples](const ReliabilityBin& bin) {
        return samples > 0 ? static_cast<double>(bin.count) : bin.weight;
    };
    const Interval strip{panel.y.range.low, panel.y.range.low * countStrip.high / countStrip.low};
    const double fullest = held(std::ranges::max(bins, {}, held));
    for (const ReliabilityBin& bin : bins) {
        const Interval across{bin.range.low, std::min(bin.range.high, panel.x.range.high)};
        const double filled = held(bin) / fullest;
        panel.boxes.push_back({"", across.padded(-0.04), {strip.low, strip.at(filled)}, ink.faded(0.22)});
        panel.labels.push_back(
            {samples > 0 ? shortText(held(bin), 7) : percentText(bin.weight, 0),
             across.at(0.5),
             strip.at(filled > 0.5 ? filled / 2 : (1 + filled) / 2),  // Inside the bar, or over it
             {},
             Label::Style::Cell,
             across.padded(0.1)});
        panel.dots.push_back({name + (samples > 0 ? ":count" : ":share"),
                              {across.at(0.5)},
                              {held(bin)},
                              {},
                              Dots::Symbol::None});
        if (samples > 0) {
            const Interval sure = wilsonInterval(bin.frequency, bin.effectiveCount);
            panel.curves.push_back({name + ":95% interval",
                                    {bin.output, bin.output},
                                    {sure.low, sure.high},
                                    {ink.faded(0.7), 1.3}});
        }
    }
}

/// The outputs for a rare event all lie near 0.
void zoomToBins(Panel& panel, const std::vector<ReliabilityBin>& bins) {
    const double across = std::clamp(1.3 * bins.back().output, 1e-6, 1.0);
    const double up =
        std::clamp(1.3 * std::ranges::max(bins, {}, &ReliabilityBin::frequency).frequency, across, 1.0);
    panel.x.range = {across * panel.x.range.low, across * panel.x.range.high};
    panel.y.range = {up * panel.y.range.low, up * panel.y.range.high};
}

/// Show, above the plots, reaches the others.
std::vector<int> tabledClasses(const PlotContext& context) {
    std::vector<int> classes = context.shownClasses();
    classes.resize(std::min<std::size_t>(classes.size(), 5));
    return classes;
}

std::string tabledNote(const PlotContext& context) {
    return context.shownClasses().size() > tabledClasses(context).size() ? "first 5 classes; " : "";
}

NumberTable tableOverClasses(const PlotContext& context) {
    NumberTable table;
    for (const int c : tabledClasses(context)) {
        table.columns.push_back({context.className(c), context.classInk(c)});
    }
    return table;
}

/// Builds the diagram of one output, or without one, of the largest.
Panel reliabilityOf(const PlotContext& context, std::optional<int> output) {
    const Truth& truth = *context.scene().truth;
    const int fresh = truth.rowCount == 0 ? context.experiment().decision.testSamples : 0;
    const WeightedPoints points =
        fresh > 0 ? worldSamples(worldSpec(context.experiment(), fresh, context.chosenIndex()), Purpose::Test)
                  : truth.points();
    const int samples = std::max(fresh, truth.rowCount);
    const Ink ink = output ? context.outputInk(*output) : Ink{};
    Panel panel{
        .title = "Reliability",
        .note = (output ? context.outputName(*output) : "top label") +
                (samples > 0 ? "; " + countText(samples, context.phrases().checkedWith) + ", 95% intervals"
                             : "; bars: share of the inputs"),
        .x = {.title = output ? "output" : "largest output", .range = {-0.01, 1.01}, .grid = false},
        .y = {.title = "how often true", .range = {countStrip.low, 1.04}, .ticked = {0, 1}},
        .weight = 1.7};
    panel.curves.push_back({"calibrated", {0, 1}, {0, 1}, truthStroke(ink)});
    const ShownNetwork* network = context.chosen();
    if (network == nullptr || !network->state->isCurrent()) {
        return panel;
    }
    const Binning binning = decisionRule(context.experiment()).binning;
    const auto binsOf = [&](const Predictor& predictor) {
        const Matrix outputs = predictor(points.inputs);
        return output ? reliability(outputs, points, *output, binning)
                      : topLabelReliability(outputs, points, binning);
    };
    const std::vector<ReliabilityBin> bins = binsOf(network->state->predictor());
    if (!network->state->correction.isNone()) {
        panel.curves.push_back(curveThrough(network->name + ":raw", binsOf(network->state->rawPredictor()),
                                            {Ink{}.faded(0.45), 0.9}));
        panel.note += "; grey: before";
    }
    if (binning.equalIn == EqualIn::Count) {
        zoomToBins(panel, bins);
    }
    Curve curve = curveThrough(network->name, bins, network->stroke(ink));
    addBinCounts(panel, network->name, bins, samples, ink);
    panel.title += " of " + network->name;
    panel.dots.push_back({"", curve.xs, curve.ys, ink});
    panel.curves.push_back(std::move(curve));
    return panel;
}

}  // namespace

Panel reliabilityPlot(PlotContext& context) {
    return reliabilityOf(context, context.focusOutput());
}

Panel topLabelPlot(PlotContext& context) {
    return reliabilityOf(context, std::nullopt);
}

Panel meanOutputsPlot(PlotContext& context) {
    NumberTable table = tableOverClasses(context);
    table.columns.push_back({"Divergence", {Ink::Role::Muted}});
    bool isThinned = false;
    for (const ShownNetwork& network : context.networks()) {
        if (!network.state->isCurrent()) {
            continue;
        }
        const TrainingSet& data = *network.trained().data;
        const Vector frequencies = data.classFrequencies();
        if (table.rows.empty()) {
            table.rows.push_back({"Frequency", toList(frequencies(tabledClasses(context))), true});
        }
        const Vector means =
            meanOutputs(network.state->rawPredictor(),
                        data.inputs(Eigen::indexing::all, evenRows(data.size(), mostAveragedSamples)));
        table.rows.push_back({network.name, toList(means(tabledClasses(context)))});
        table.rows.back().numbers.push_back(priorDivergence(means, frequencies).value_or(gap));
        isThinned = data.size() > mostAveragedSamples;
    }
    Panel panel = tablePanel("Mean raw outputs", table);
    panel.note =
        tabledNote(context) + (isThinned ? "over part of the training set" : "over the training set");
    return panel;
}

Panel priorsPlot(PlotContext& context) {
    NumberTable table = tableOverClasses(context);
    Corrector corrector(context.experiment(), context.chosenIndex());
    const Truth& truth = *context.scene().truth;
    const Vector actual = truth.rowCount > 0 ? corrector.heldOut().targets.rowwise().mean() : truth.priors;
    const Index count = corrector.heldOut().weights.size();
    table.rows.push_back({context.phrases().population, toList(actual(tabledClasses(context))), true});
    std::string title = "Priors";
    std::string warning;
    if (const ShownNetwork* network = context.chosen(); network != nullptr && network->state->isCurrent()) {
        const Vector frequencies = network->trained().priors();
        const PriorEstimates estimates = corrector.estimates(network->state->rawPredictor(), frequencies,
                                                             network->state->correction.calibrator);
        const bool hasEm = estimates.byEm.size() > 0;
        if (hasEm) {
            table.rows.push_back({"Trained for", toList(frequencies(tabledClasses(context)))});
        }
        table.rows.push_back({"By counting", toList(estimates.counted(tabledClasses(context)))});
        if (hasEm) {
            table.rows.push_back({"By EM", toList(estimates.byEm(tabledClasses(context)))});
            warning = estimates.hasConverged ? "" : "EM did not converge; ";
        } else {
            warning = "EM needs the class shares of training; ";
        }
        title += " from " + network->name;
    }
    Panel panel = tablePanel(title, table);
    panel.note = warning + tabledNote(context) + countText(count, "unlabelled input");
    return panel;
}

}  // namespace plab
