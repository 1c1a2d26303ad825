#include "core/plots/builders/plots.h"
#include "core/plots/context/plot_context.h"

namespace plab {
namespace {

void addStrip(Panel& panel, const PlotContext& context, const std::string& name, int row,
              const std::vector<Region>& regions, double opacity) {
    for (const Region& region : withRejectionsJoined(regions)) {
        const Verdict& verdict = region.verdict;
        if (verdict.decided < 0) {
            continue;
        }
        const bool isShown = std::ranges::count(context.shownClasses(), verdict.decided) > 0;
        const Ink ink = verdict.rejected ? Ink{Ink::Role::Rejected}
                                         : context.classInk(verdict.decided).faded(isShown ? 0.85 : 0.2);
        panel.boxes.push_back(
            {name + ":" + (verdict.rejected ? "rejected" : context.className(verdict.decided)),
             region.range,
             {-row - 0.4, -row + 0.4},
             ink.faded(opacity)});
    }
}

}  // namespace

Panel decisionsPlot(PlotContext& context) {
    const Experiment& experiment = context.experiment();
    const DecisionRule rule = decisionRule(experiment);
    Panel panel = context.inputPanel("Decisions", {.grid = false});
    panel.note = rule.rejects() ? "grey: rejected" : "";
    if (context.showsTruth()) {
        panel.y.ticks.push_back({0, "Bayes"});
        addStrip(panel, context, "Bayes", panel.rows++,
                 rule.regions(context.space().along(context.scene().truth->predictor()), context.grid(),
                              context.bayes().posteriors),
                 1);
    }
    // A network keeps its row until it is trained, so that the layout holds still.
    std::map<int, int> rowOf;
    for (int i = 0; i < std::ssize(experiment.networks); ++i) {
        if (experiment.networks[i].shown) {
            panel.y.ticks.push_back({-static_cast<double>(panel.rows), experiment.networks[i].name});
            rowOf[i] = panel.rows++;
        }
    }
    for (const ShownNetwork& network : context.networks()) {
        addStrip(panel, context, network.name, rowOf.at(network.index),
                 rule.regions(context.space().along(network.state->predictor()), context.grid(),
                              context.outputs(network)),
                 network.dimmed({}).opacity);
    }
    if (panel.rows == 0) {
        panel.rows = 1;
        panel.y = blankAxis();
    }
    panel.y.range = {0.5 - panel.rows, 0.5};
    return panel;
}

}  // namespace plab
