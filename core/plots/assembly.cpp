#include "core/plots/assembly.h"

#include "core/figure/table_panel.h"
#include "core/plots/builders/posteriors/teaching_marks.h"
#include "core/plots/catalogue.h"
#include "core/plots/context/plot_context.h"
#include "core/plots/context/stacks.h"
#include "core/plots/finishing.h"

namespace plab {
namespace {

bool isTheCase(When when, const PlotContext& context) {
    const Experiment& experiment = context.experiment();
    switch (when) {
        case When::ManyKnownInputs:
            return hasManyKnownInputs(experiment);
        case When::SeveralInputs:
            return inputCount(experiment) > 1;
        case When::Table:
            return !hasTruePosteriors(experiment);
        case When::Coverage:
            return experiment.decision.coverage && isOneOfM(experiment);
        case When::DrawsAgainstTruth:
            break;
    }
    return experiment.draws.count > 1 && context.showsTruth();
}

PlotVariant variantOf(const PlotInfo& info, const PlotContext& context) {
    for (const PlotVariant& variant : info.variants) {
        if (isTheCase(variant.when, context)) {
            return variant;
        }
    }
    return {.build = info.build, .rows = info.rows};
}

void addPanels(Figure& figure, const PlotInfo& info, PlotContext& context) {
    const bool isOff = info.needsTruth && !context.showsTruth();
    const PlotVariant variant = variantOf(info, context);
    // The builders for several inputs make panels of several plots, and so name them themselves.
    const bool areNamed = !isOff && std::ranges::any_of(info.variants, [&](const PlotVariant& each) {
        return each.when != When::Table && isTheCase(each.when, context);
    });
    for (Panel& panel :
         isOff ? std::vector{messagePanel(info.title, context.phrases().noTruth)} : variant.build(context)) {
        if (!areNamed) {
            panel.id = info.id;
        }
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
    const PlotVariant variant = variantOf(info, context);
    if (variant.build) {
        addPanels(figure, info, context);
        addLegends(figure.panels.front(), info, context, "");
        return figure;
    }
    for (const std::vector<std::string>& row : variant.rows) {
        for (const std::string& name : row) {
            const std::size_t first = figure.panels.size();
            const PlotInfo part = plotInfo(name);
            addPanels(figure, part, context);
            figure.panels[first].besidePrevious = &name != row.data();
            if (isCustomStack(id)) {
                addLegends(figure.panels[first], part, context, id);
            }
        }
    }
    // In a row of two plots, a single one stands beside all the rows of the other.
    figure.panels[0].spansRows |= info.rows.size() == 1 && info.rows[0].size() == 2 &&
                                  figure.panels.size() > 2 && figure.panels[1].id != figure.panels[0].id &&
                                  !figure.panels[2].besidePrevious;
    if (info.finish != nullptr) {
        info.finish(figure, context);
    }
    return figure;
}

}  // namespace

Figure buildFigure(const std::string& id, const FigureSubject& subject) {
    PlotContext context(subject);
    Figure figure = plotsOf(id, context);
    markKeptRange(figure, context);
    addMarkers(figure, subject.contents.figure.markers);
    colourLegends(figure);
    return figure;
}

}  // namespace plab
