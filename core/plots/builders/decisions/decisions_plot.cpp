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

/// Adds a clause such as "Bayes at 126 mg/dL" to the note, if there are few enough places to read.
void noteCutOffs(Panel& panel, const PlotContext& context, const std::string& name,
                 const std::vector<Region>& regions) {
    const std::vector<Region> joinedUp = withRejectionsJoined(regions);
    if (context.space().slice || context.space().columns[0].isCategory() || joinedUp.size() < 2 ||
        joinedUp.size() > 5) {
        return;
    }
    std::vector<std::string> places;
    for (const Region& region : std::span(joinedUp).subspan(1)) {
        places.push_back(
            shortText(roundTo(region.range.low, context.space().extents[0].length() / 300) + 0.0, 12));
    }
    const std::string unit = context.inputName(0).unit;
    const bool isFirst = panel.note.find(" at ") == std::string::npos;
    for (std::string& place : places) {
        if (place.starts_with('-')) {
            place.replace(0, 1, "−");
        }
    }
    panel.note += (panel.note.empty() ? "" : "; ") + name + (isFirst ? " changes at " : " at ") +
                  joined(places) + (unit.empty() ? "" : " " + unit);
}

}  // namespace

Panel decisionsPlot(PlotContext& context) {
    const Experiment& experiment = context.experiment();
    const DecisionRule rule = decisionRule(experiment);
    Panel panel = context.inputPanel("Decisions", {.grid = false});
    panel.note = rule.rejects() ? "grey: rejected" : "";
    if (context.showsTruth()) {
        panel.y.ticks.push_back({0, "Bayes"});
        const std::vector<Region> regions =
            rule.regions(context.space().along(context.scene().truth->predictor()), context.grid(),
                         context.bayes().posteriors);
        addStrip(panel, context, "Bayes", panel.rows++, regions, 1);
        noteCutOffs(panel, context, "Bayes", regions);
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
        const std::vector<Region> regions = rule.regions(context.space().along(network.state->predictor()),
                                                         context.grid(), context.outputs(network));
        addStrip(panel, context, network.name, rowOf.at(network.index), regions, network.dimmed({}).opacity);
        if (network.state->isCurrent()) {
            noteCutOffs(panel, context, network.name, regions);
        }
    }
    if (panel.rows == 0) {
        panel.rows = 1;
        panel.y = blankAxis();
    }
    panel.y.range = {0.5 - panel.rows, 0.5};
    return panel;
}

}  // namespace plab
