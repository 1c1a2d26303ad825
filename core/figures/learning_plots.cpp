#include "core/analysis/measures.h"
#include "core/base/text.h"
#include "core/figures/plot_context.h"
#include "core/figures/plots.h"
#include "core/networks/timeline.h"

namespace plab {
namespace {

Axis timelineAxis() {
    return {.title = "Timeline (%)", .range = {0, 100}, .grid = false};
}

double percentOfTimeline(int tick) {
    return 100.0 * tick / lastTick;
}

/// A staircase, because a network holds each state until its next one.
Curve historyCurve(std::string series, const Frame& frame, double LearningPoint::*measure, Stroke stroke) {
    Curve curve{std::move(series), {}, {}, stroke};
    const auto holdUntil = [&curve](int tick) {
        if (!curve.xs.empty() && curve.xs.back() < percentOfTimeline(tick)) {
            curve.xs.push_back(percentOfTimeline(tick));
            curve.ys.push_back(curve.ys.back());
        }
    };
    for (const LearningPoint& point : frame.history) {
        holdUntil(point.tick - 1);
        curve.xs.push_back(percentOfTimeline(point.tick));
        curve.ys.push_back(point.*measure);
    }
    holdUntil(frame.tick);
    return curve;
}

Stroke historyStroke(const PlotContext& context, const ShownNetwork& network, Ink ink = {}) {
    const bool scoredOnOldTruth =
        network.frame().historyTruth != context.scene().truth && !network.state->stale;
    return network.stroke(ink.faded(scoredOnOldTruth ? 0.35 : 1));
}

/// A GMDH that explodes in the tails would otherwise just vanish from the plot.
void noteCostsOffScale(Panel& panel, const PlotContext& context) {
    double height = 0.93;
    for (const ShownNetwork& network : context.networks()) {
        const std::vector<LearningPoint>& history = network.frame().history;
        if (history.size() > 1 && history.back().expectedCost > std::max(1.0, panel.y.range.high)) {
            panel.labels.push_back(
                {network.name + " on new data: " + shortText(history.back().expectedCost, 2),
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
    const double floor = expectedSquaredError(truth.quadrature.points.targets, truth.quadrature.points);
    const Array priors = truth.asOutputs(truth.problem.priors());
    const double guessing = (priors * (1 - priors)).sum();  // The cost of always answering the priors
    const double span = std::max(guessing - floor, 0.05);
    Panel panel{.title = "Cost against its floor",
                .x = timelineAxis(),
                .y = {.title = "squared error",
                      .range = {floor - 0.15 * span, floor + 1.25 * span},
                      .ticked = {0, infinity}}};
    const Ink trainingInk{Ink::Role::Warning};
    panel.curves.push_back(horizontalLine("floor", panel.x.range, floor, truthStroke()));
    for (const ShownNetwork& network : context.networks()) {
        panel.curves.push_back(historyCurve(network.name + ":new data", network.frame(),
                                            &LearningPoint::expectedCost, historyStroke(context, network)));
    }
    panel.legend = {{"Floor (eq. 2.11)", truthStroke()}, {"New data", {}}};
    if (const ShownNetwork* network = context.chosen()) {
        panel.curves.push_back(historyCurve(network->name + ":training set", network->frame(),
                                            &LearningPoint::trainingCost,
                                            historyStroke(context, *network, trainingInk)));
        panel.legend.push_back({network->name + ", training set", network->stroke(trainingInk)});
    }
    noteCostsOffScale(panel, context);

    return panel;
}

Panel distancePlot(PlotContext& context) {
    Panel panel{.title = "Distance from truth",
                .x = timelineAxis(),
                .y = {.title = "distance", .range = {0.001, 1}, .logarithmic = true}};
    for (const ShownNetwork& network : context.networks()) {
        panel.curves.push_back(historyCurve(network.name, network.frame(), &LearningPoint::distance,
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
    const Model& model = *network->frame().snapshot.model;
    const Anatomy anatomy = model.anatomy(context.inputs());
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
