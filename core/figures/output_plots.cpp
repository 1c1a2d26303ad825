#include "core/base/text.h"
#include "core/figures/comparisons.h"
#include "core/figures/plot_context.h"
#include "core/figures/plots.h"

namespace plab {
namespace {

void addThreshold(Panel& panel, double threshold) {
    panel.handles.push_back({{Grip::Part::Threshold}, infinity, threshold, {}});
    if (threshold > 0) {
        panel.curves.push_back(
            horizontalLine("reject below", panel.x.range, threshold, {Ink{}.faded(0.8), 1}));
        panel.labels.push_back(
            {"reject below " + shortText(threshold), infinity, threshold, {}, Label::Style::Pill});
    }
}

void explainFailures(Panel& panel, const Scene& scene) {
    double y = 0.9;
    for (std::size_t i = 0; i < scene.networks.size(); ++i) {
        const NetworkSpec& spec = scene.experiment.networks[i];
        if (const std::string problem = scene.networks[i].problem(); spec.shown && !problem.empty()) {
            panel.labels.push_back(
                {spec.name + " " + problem, -infinity, y, {Ink::Role::Warning}, Label::Style::Pill});
            y -= 0.17;
        }
    }
}

}  // namespace

Panel posteriorsPlot(PlotContext& context) {
    const bool anyNetwork = std::ranges::any_of(context.experiment().networks, &NetworkSpec::shown);
    Panel panel =
        context.inputPanel(anyNetwork ? "Network outputs against the true posteriors" : "True posteriors",
                           {.title = "p(C | x)", .range = {-0.1, 1.12}, .ticked = {0, 1}});
    panel.weight = 2.1;
    context.shadeTails(panel);
    for (const int c : context.shownClasses()) {
        const Stroke stroke =
            anyNetwork ? truthStroke(context.classInk(c)) : Stroke{context.classInk(c), 2.5};
        panel.curves.push_back({"true:" + context.className(c), context.grid(),
                                toList(context.bayes().posteriors.row(c)), stroke});
    }
    if (anyNetwork) {
        panel.legend.push_back({"True", truthStroke()});
        context.addNetworkLegend(panel);
    }
    addPins(panel, context);
    const bool showsMedians = addDraws(panel, context);
    for (const ShownNetwork& network : showsMedians ? std::vector<ShownNetwork>() : context.networks()) {
        for (const int c : context.shownClasses()) {
            panel.curves.push_back({network.name + ":" + context.className(c), context.grid(),
                                    toList(context.outputs(network).row(c)),
                                    network.stroke(context.classInk(c))});
        }
    }
    addThreshold(panel, context.experiment().decision.rejectBelow);
    explainFailures(panel, context.scene());
    return panel;
}

Panel sumPlot(PlotContext& context) {
    Panel panel = context.inputPanel("Summed outputs", {.title = "sum", .range = {0.35, 1.65}});
    panel.note = "true posteriors sum to 1";
    panel.weight = 0.6;
    context.shadeTails(panel);
    panel.curves.push_back(horizontalLine("true", panel.x.range, 1, truthStroke()));
    for (const ShownNetwork& network : context.networks()) {
        panel.curves.push_back({network.name, context.grid(),
                                toList(context.outputs(network).colwise().sum()), network.stroke()});
    }
    return panel;
}

}  // namespace plab
