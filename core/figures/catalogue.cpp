#include "core/figures/catalogue.h"

#include "core/base/errors.h"
#include "core/base/text.h"
#include "core/figures/plot_context.h"
#include "core/figures/plots.h"

namespace plab {
namespace {

Panel buildPanel(const PlotInfo& info, PlotContext& context) {
    Panel panel = info.build(context);
    panel.id = info.id;
    return panel;
}

}  // namespace

const std::vector<PlotInfo>& plotCatalogue() {
    static const std::vector<PlotInfo> catalogue{
        {.id = "overview",
         .title = "The whole Posteriors tab",
         .rows = {{"likelihoods"}, {"posteriors"}, {"sum"}, {"decisions"}}},
        {.id = "likelihoods", .title = "Class likelihoods and training samples", .build = likelihoodsPlot},
        {.id = "posteriors",
         .title = "Outputs against the true posteriors",
         .build = posteriorsPlot,
         .usesClasses = true},
        {.id = "sum", .title = "Summed outputs", .build = sumPlot, .usesNetworks = true},
        {.id = "decisions",
         .title = "Decision and rejection regions",
         .build = decisionsPlot,
         .usesClasses = true},
        {.id = "learning",
         .title = "The whole Learning tab",
         .needsHistory = true,
         .rows = {{"cost", "distance"}, {"anatomy"}}},
        {.id = "cost",
         .title = "Cost against its floor",
         .build = costPlot,
         .usesNetworks = true,
         .needsHistory = true},
        {.id = "distance",
         .title = "Distance from truth over training",
         .build = distancePlot,
         .needsHistory = true},
        {.id = "anatomy", .title = "What a network is made of", .build = anatomyPlot},
    };
    return catalogue;
}

const PlotInfo& plotInfo(const std::string& id) {
    std::vector<std::string> ids;
    for (const PlotInfo& info : plotCatalogue()) {
        if (info.id == id) {
            return info;
        }
        ids.push_back(info.id);
    }
    throw InputError("The plot", inQuotes(id), "one of " + joined(ids));
}

Figure buildFigure(const std::string& id, const Scene& scene, const Framing& framing) {
    const PlotInfo& info = plotInfo(id);
    PlotContext context(scene, framing);
    Figure figure{scene.experiment.title, {}};
    for (const std::vector<std::string>& row : info.rows) {
        for (const std::string& part : row) {
            figure.panels.push_back(buildPanel(plotInfo(part), context));
            figure.panels.back().besidePrevious = part != row.front();
        }
    }
    if (info.build != nullptr) {
        Panel& alone = figure.panels.emplace_back(buildPanel(info, context));
        if (info.usesNetworks) {
            context.addNetworkLegend(alone);
        }
        if (info.usesClasses) {
            context.addClassLegend(alone);
        }
    }
    return figure;
}

}  // namespace plab
