#include "core/plots/assembly.h"

#include "core/figure/table_panel.h"
#include "core/plots/builders/posteriors/teaching_marks.h"
#include "core/plots/catalogue.h"
#include "core/plots/context/plot_context.h"
#include "core/plots/context/stacks.h"
#include "core/plots/finishing.h"

namespace plab {
namespace {

/// The plot that takes a part's place in a stack.
std::string standIn(const std::string& stack, const std::string& part, const PlotContext& context) {
    const Experiment& experiment = context.experiment();
    if (part == "distance" && !hasTruth(experiment)) {
        return "error";
    }
    if (part != "sum") {
        return part;
    }
    if (inputCount(experiment) > 1) {
        return hasManyKnownInputs(experiment) ? part : "slice-sum";
    }
    return stack == "overview" && experiment.draws.count > 1 && context.showsTruth()
               ? "spread"
               : part;  // A small screen has no room for both
}

void addPanels(Figure& figure, const PlotInfo& info, PlotContext& context, bool asMap) {
    std::vector<Panel> panels;
    if (info.needsTruth && !context.showsTruth()) {
        panels = {messagePanel(info.title, context.words().noTruth)};
    } else if (info.withManyInputs && hasManyKnownInputs(context.experiment())) {
        std::ranges::move(info.withManyInputs(context), std::back_inserter(figure.panels));
    } else if (asMap && info.inPlane && inputCount(context.experiment()) > 1) {
        std::ranges::move(info.inPlane(context), std::back_inserter(figure.panels));
    } else {
        panels = info.withoutTruth && !hasTruth(context.experiment()) ? info.withoutTruth(context)
                                                                      : info.build(context);
    }
    for (Panel& panel : panels) {
        panel.id = info.id;
        figure.panels.push_back(std::move(panel));
    }
}

/// Gives a plot the legends that no other plot of `neighbours` has.
void addLegends(Panel& panel, const PlotInfo& info, const PlotContext& context,
                const std::string& neighbours) {
    if (panel.overPlane || !panel.whyOff.empty() || panel.x.isBlank()) {
        return;
    }
    if (info.usesChosen) {
        context.addChosenLegend(panel);
    }
    const bool isPlain = context.experiment().networks.size() == 1 &&
                         (info.id == "cost" || stackHas(neighbours, "posteriors"));
    const bool isExplained = stackHas(neighbours, "posteriors") && context.experiment().draws.count == 1;
    if (info.usesNetworks && !isPlain && !isExplained) {
        context.addNetworkLegend(panel);
    }
    const bool isNamedByAxis = info.id == "posteriors" && context.shownOutputs().size() == 1;
    if (info.usesClasses && isOneOfM(context.experiment()) && !isNamedByAxis &&
        rowsOfStack(neighbours)[0][0] != "likelihoods") {
        context.addClassLegend(panel);
    }
}

Figure plotsOf(const std::string& id, PlotContext& context) {
    const PlotInfo info = plotInfo(id);
    Figure figure{context.contents().title, {}};
    if (info.build || (info.inPlane && inputCount(context.experiment()) > 1)) {
        addPanels(figure, info, context, true);
        addLegends(figure.panels.front(), info, context, "");
        return figure;
    }
    const bool isCustom = isCustomStack(id);
    for (const std::vector<std::string>& row : info.rows) {
        for (const std::string& name : row) {
            const std::size_t first = figure.panels.size();
            const std::string shown = isCustom ? name : standIn(id, name, context);
            const PlotInfo part = plotInfo(shown);
            addPanels(figure, part, context, isCustom);
            figure.panels[first].besidePrevious = &name != row.data();
            if (isCustom) {
                addLegends(figure.panels[first], part, context, id);
            }
        }
    }
    // In a row of two plots, a single one stands beside all the rows of the other.
    figure.panels[0].spansRows = info.rows.size() == 1 && info.rows[0].size() == 2 &&
                                 figure.panels.size() > 2 && figure.panels[1].id != figure.panels[0].id &&
                                 !figure.panels[2].besidePrevious;
    if (info.finish != nullptr) {
        info.finish(figure, context);
    }
    return figure;
}

}  // namespace

void finishOverview(Figure& figure, PlotContext& context) {
    Panel& under = figure.panels[figure.panels.size() - 2];  // The sum, or bias² and variance
    if (context.experiment().draws.count > 1 && context.experiment().networks.size() > 1) {
        context.addNetworkLegend(under);
    }
    // The fans need the height.
    if (under.id == "spread") {
        under.width = 1.7;
        under.weight = 1;
        figure.panels.back().besidePrevious = true;
    }
    for (Panel& panel : figure.panels) {
        panel.weight = under.id == "spread" && panel.id == "posteriors" ? 2.6 : panel.weight;
    }
    if (const LargestPlot largest = context.view().largest; largest != LargestPlot::Outputs) {
        const double least =
            std::max(1.0, std::exchange((largest == LargestPlot::Sum ? under : figure.panels[0]).weight,
                                        figure.panels[1].weight));
        for (Panel& panel : figure.panels) {
            panel.weight = panel.id == "posteriors" ? least : panel.weight;
        }
    }
}

std::vector<Panel> rejectionInPlane(PlotContext& context) {
    Figure figure;
    for (const char* id : {"error-reject", "decision-map", "decisions", "rejected-intervals"}) {
        addPanels(figure, plotInfo(id), context, true);
    }
    figure.panels[1].besidePrevious = true;
    return figure.panels;
}

Figure buildFigure(const std::string& id, const FigureSubject& subject) {
    PlotContext context(subject);
    Figure figure = plotsOf(id, context);
    markKeptRange(figure, context);
    addMarkers(figure, subject.contents.figure.markers);
    colourLegends(figure);
    return figure;
}

}  // namespace plab
