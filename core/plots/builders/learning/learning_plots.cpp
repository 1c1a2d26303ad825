#include <fmt/format.h>

#include "core/analysis/measures.h"
#include "core/analysis/score_list.h"
#include "core/base/text.h"
#include "core/networks/timeline.h"
#include "core/plots/builders/learning/timeline_axis.h"
#include "core/plots/builders/plots.h"
#include "core/plots/context/plot_context.h"

namespace plab {
namespace {

/// A staircase, because a network holds each state until its next one.
Curve historyCurve(std::string series, const TrainedNetwork& trained, double LearningPoint::*measure,
                   Stroke stroke) {
    Curve curve{std::move(series), {}, {}, stroke};
    const auto holdUntil = [&curve](int tick) {
        if (!curve.xs.empty() && curve.xs.back() < percentOfTimeline(tick)) {
            curve.xs.push_back(percentOfTimeline(tick));
            curve.ys.push_back(curve.ys.back());
        }
    };
    for (const LearningPoint& point : trained.history) {
        holdUntil(point.tick - 1);
        curve.xs.push_back(percentOfTimeline(point.tick));
        curve.ys.push_back(point.*measure);
    }
    holdUntil(trained.tick);
    return curve;
}

Stroke historyStroke(const PlotContext& context, const ShownNetwork& network, Ink ink = {}) {
    const bool scoredOnOldTruth =
        network.trained().historyTruth != context.scene().truth && !network.state->stale;
    return network.stroke(ink.faded(scoredOnOldTruth ? staleOpacity : 1));
}

void addValidation(Panel& panel, const ShownNetwork& network) {
    const Validation& validation = network.trained().snapshot.validation;
    if (validation.ticks.empty()) {
        return;
    }
    const Ink ink{Ink::Role::Sign};
    Curve curve{network.name + ":validation", {}, validation.costs, network.stroke(ink)};
    std::ranges::transform(validation.ticks, std::back_inserter(curve.xs), percentOfTimeline);
    const double x = curve.xs[validation.best];
    const double y = curve.ys[validation.best];
    panel.y.range = panel.y.range.joined({std::max(0.0, y - 0.1 * panel.y.range.length()), y});
    panel.curves.push_back(std::move(curve));
    panel.dots.push_back(
        {network.name + ":stopping point", {x}, {y}, network.dimmed(ink), Dots::Symbol::Disc, 10});
    const bool isOver = network.trained().snapshot.status != Status::Training;
    panel.labels.push_back({isOver ? "stops here" : "best so far", x, y + 0.09 * panel.y.range.length(), ink,
                            Label::Style::Pill});
    panel.legend.push_back({network.name + ", validation", network.stroke(ink)});
}

/// A GMDH that explodes in the tails would otherwise just vanish from the plot.
void noteCostsOffScale(Panel& panel, const PlotContext& context) {
    double height = 0.93;
    for (const ShownNetwork& network : context.networks()) {
        const std::vector<LearningPoint>& history = network.trained().history;
        if (history.size() > 1 && history.back().expectedCost > std::max(1.0, panel.y.range.high)) {
            // Each output that stays within 0 to 1 can add 1 at most.
            const double cost = history.back().expectedCost;
            const bool staysInRange = cost <= static_cast<double>(context.scene().truth->priors.size());
            panel.labels.push_back({network.name + " is off the scale" +
                                        (staysInRange ? fmt::format(", at {:.2f}", cost)
                                                      : std::string(": it ") + leavesRangeNote),
                                    infinity,
                                    panel.y.range.at(height),
                                    {Ink::Role::Muted}});
            height -= 0.12;
        }
    }
}

}  // namespace

Panel costPlot(PlotContext& context) {
    const Truth& truth = *context.scene().truth;
    const double floor = expectedSquaredError(truth.points().targets, truth.points());
    const Array priors = truth.asOutputs(truth.priors);
    const double guessing = (priors * (1 - priors)).sum();  // The cost of always answering the priors
    const double span = std::max(guessing - floor, 0.05);
    Panel panel{.title = context.phrases().cost,
                .x = timelineAxis(context),
                .y = {.title = "squared error",
                      .range = {std::max(0.0, floor - 0.15 * span), floor + 1.25 * span},
                      .ticked = {0, infinity}}};
    const Ink trainingInk{Ink::Role::Warning};
    if (context.showsTruth()) {
        panel.curves.push_back(horizontalLine("floor", panel.x.range, floor, truthStroke()));
        panel.legend.push_back({"Least possible", truthStroke()});
    }
    for (const ShownNetwork& network : context.networks()) {
        panel.curves.push_back(historyCurve(network.name + ":new data", network.trained(),
                                            &LearningPoint::expectedCost, historyStroke(context, network)));
    }
    panel.legend.push_back({std::string("On ") + context.phrases().scoredOn, {}});
    if (const ShownNetwork* network = context.chosen()) {
        panel.curves.push_back(historyCurve(network->name + ":training set", network->trained(),
                                            &LearningPoint::trainingCost,
                                            historyStroke(context, *network, trainingInk)));
        panel.legend.push_back({network->name + ", training set", network->stroke(trainingInk)});
    }
    // A network that memorises its training set falls well under the floor.
    if (context.chosen() != nullptr && context.chosen()->trained().data->size() < 400) {
        panel.y.range.low = 0;
    }
    for (const ShownNetwork& network : context.networks()) {
        addValidation(panel, network);
    }
    noteCostsOffScale(panel, context);

    return panel;
}

Panel costAtPlot(PlotContext& context) {
    const int output = context.focusOutput();
    const Matrix input = Matrix::Constant(inputCount(context.experiment()), 1, context.view().at);
    const double posterior = context.scene().truth->predictor()(input)(output);
    const Ink ink = context.outputInk(output);
    Panel panel{.title = "Cost at " + valueText(context.inputName(0), shortText(input(0))),
                .x = {.title = "output y for " + context.outputName(output), .range = {0, 1}, .grid = false},
                .y = {.title = "expected squared error", .range = {0, 1}},
                .weight = 2};
    const double floor = squaredErrorAt(posterior, posterior);
    Curve bowl{"cost", toList(Vector::LinSpaced(101, 0, 1)), {}, {ink, 2}};
    for (const double y : bowl.xs) {
        bowl.ys.push_back(squaredErrorAt(y, posterior));
    }
    panel.bands.push_back({"", bowl.xs, std::vector(bowl.xs.size(), floor), bowl.ys, ink.faded(0.2)});
    panel.shades.push_back({"", everywhere, {0, std::isnan(floor) ? 0 : floor}, Ink{}.faded(0.12)});
    panel.curves = {bowl, {"posterior", {posterior, posterior}, {0, 1}, truthStroke(ink)}};
    panel.legend = {{"(y − p)²", {ink.faded(0.2), 12}}, {"p(1 − p)", {Ink{}.faded(0.12), 12}}};
    panel.labels.push_back({"p = " + fixedText(posterior, 3), std::isnan(posterior) ? 0.5 : posterior, 0.92,
                            ink, Label::Style::Pill});
    for (const ShownNetwork& network : context.networks()) {
        const double y = network.state->predictor()(input)(output);
        panel.dots.push_back(
            {network.name, {y}, {squaredErrorAt(y, posterior)}, network.dimmed({}), Dots::Symbol::Disc, 9});
        panel.labels.push_back(
            {network.name, y, squaredErrorAt(y, posterior) + 0.08, {}, Label::Style::Bold});
    }
    return panel;
}

Panel distancePlot(PlotContext& context) {
    Panel panel{.title = "Distance from truth",
                .x = timelineAxis(context),
                .y = {.title = "distance", .range = {0.001, 1}, .logarithmic = true}};
    for (const ShownNetwork& network : context.networks()) {
        panel.curves.push_back(historyCurve(network.name, network.trained(), &LearningPoint::distance,
                                            historyStroke(context, network)));
    }
    context.addNetworkLegend(panel);
    return panel;
}

Panel errorPlot(PlotContext& context) {
    const double guessing = 1 - context.scene().truth->priors.maxCoeff();
    Panel panel{.title = std::string("Error on ") + context.phrases().scoredOn,
                .x = timelineAxis(context),
                .y = {.title = "error", .range = {0, std::max(1.12 * guessing, 0.05)}}};
    for (const ShownNetwork& network : context.networks()) {
        panel.curves.push_back(historyCurve(network.name, network.trained(), &LearningPoint::error,
                                            historyStroke(context, network)));
    }
    context.addNetworkLegend(panel);
    return panel;
}

Panel anatomyPlot(PlotContext& context) {
    Panel panel = context.inputPanel("Inside a network", {.title = "response", .range = {-0.08, 1.08}});
    context.shadeTails(panel);
    const ShownNetwork* network = context.chosen();
    if (network == nullptr) {
        return panel;
    }
    const Model& model = *network->trained().snapshot.model;
    const Anatomy anatomy = insidesOf(model).anatomy(context.inputs());
    panel.title = "Inside " + network->name;
    panel.note = anatomy.caption;
    panel.y.range = anatomy.range.padded(0.08);
    const int layerCount = anatomy.layers.empty() ? 0 : std::ranges::max(anatomy.layers) + 1;
    const bool servesClasses = !anatomy.outputs.empty();
    const auto strokeOf = [&](int layer, Ink ink) {
        const double depth = (layer + 1.0) / layerCount;
        return Stroke{network->dimmed(ink.faded(0.3 + 0.5 * depth * depth)), 0.9 + 0.9 * depth};
    };
    for (int node = 0; node < anatomy.responses.rows(); ++node) {
        if (servesClasses && std::ranges::count(context.shownOutputs(), anatomy.outputs[node]) == 0) {
            continue;
        }
        const int layer = anatomy.layers[node];
        panel.curves.push_back(
            {"layer " + std::to_string(layer + 1) + ":node " + std::to_string(node + 1), context.grid(),
             toList(anatomy.responses.row(node)),
             strokeOf(layer, servesClasses ? context.outputInk(anatomy.outputs[node]) : Ink{})});
    }
    if (layerCount > 1) {
        panel.legend = {{"First layer", strokeOf(0, {})}, {"Last layer", strokeOf(layerCount - 1, {})}};
    }
    return panel;
}

}  // namespace plab
