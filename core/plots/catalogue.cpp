#include "core/plots/catalogue.h"

#include "core/base/errors.h"
#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/experiment/validation.h"
#include "core/figure/table_panel.h"
#include "core/plots/builders/plots.h"
#include "core/plots/builders/posteriors/many_inputs.h"
#include "core/plots/builders/posteriors/plane_plots.h"
#include "core/plots/builders/posteriors/table_plots.h"
#include "core/plots/context/plot_context.h"
#include "core/plots/context/stacks.h"
#include "core/plots/score_panel.h"

namespace plab {
namespace {

auto single(Panel (*build)(PlotContext&)) {
    return [build](PlotContext& context) { return std::vector{build(context)}; };
}

/// Wraps the builder of a plot that makes sense only with one output for each class.
auto oneOfM(const char* title, Panel (*build)(PlotContext&)) {
    return [title, build](PlotContext& context) {
        if (isOneOfM(context.experiment())) {
            return std::vector{build(context)};
        }
        Panel off = messagePanel(title, "Off: it needs one output for each class");
        off.weight = 0.4;
        return std::vector{off};
    };
}

auto mapsOf(MapKind kind) {
    return [kind](PlotContext& context) { return planeMaps(context, kind); };
}

const PlotInfo& cataloguedPlot(const std::string& id) {
    std::vector<std::string> ids;
    for (const PlotInfo& info : plotCatalogue()) {
        if (info.id == id) {
            return info;
        }
        ids.push_back(info.id);
    }
    throw InputError("The plot", inQuotes(id), "one of " + joined(ids));
}

}  // namespace

const std::vector<PlotInfo>& plotCatalogue() {
    static const PlotRows riskRows{{"expected-loss", "scaled-likelihoods"},
                                   {"likelihood-ratio", "roc", "confusion"}};
    static const std::vector<PlotInfo> catalogue{
        {.id = "overview",
         .title = "The whole Posteriors tab",
         .rows = {{"likelihoods"}, {"posteriors"}, {"sum"}, {"decisions"}},
         .finish = finishOverview,
         .variants = {{When::ManyKnownInputs, manyInputsOverview},
                      {When::SeveralInputs, planeOverview},
                      {.when = When::DrawsAgainstTruth,
                       .rows = {{"likelihoods"}, {"posteriors"}, {"spread", "decisions"}}}}},
        {.id = "likelihoods",
         .title = "Class likelihoods and training samples",
         .build = single(likelihoodsPlot),
         .drawable = Drawable::Likelihood,
         .variants = {{When::ManyKnownInputs, single(projectedSamplesPlot)},
                      {When::SeveralInputs, single(planeDataPlot)},
                      {When::Table, single(histogramsPlot)}}},
        {.id = "profile",
         .title = "The classes, input by input",
         .build = single(profilePlot),
         .needsTruth = true,
         .needsPlane = true},
        {.id = "agreement",
         .title = "Each output against its true posterior",
         .build = agreementPlots,
         .usesClasses = true,
         .needsTruth = true,
         .isSquare = true},
        {.id = "posteriors",
         .title = "Outputs against the true posteriors",
         .build = posteriorsPlots,
         .usesClasses = true,
         .drawable = Drawable::Guess,
         .mapKind = MapKind::Outputs,
         .variants = {{When::SeveralInputs, mapsOf(MapKind::Outputs)}}},
        {.id = "difference",
         .title = "Output minus truth",
         .build = single(differencePlot),
         .usesClasses = true,
         .usesNetworks = true,
         .needsTruth = true,
         .mapKind = MapKind::Difference,
         .variants = {{When::SeveralInputs, mapsOf(MapKind::Difference)}}},
        {.id = "map",
         .title = "One network's outputs",
         .build = posteriorsPlots,
         .usesClasses = true,
         .isSquare = true,
         .needsPlane = true,
         .variants = {{When::SeveralInputs, single(chosenMap)}}},
        {.id = "true-map",
         .title = "The map of the true posteriors",
         .build = posteriorsPlots,
         .usesClasses = true,
         .isSquare = true,
         .needsPlane = true,
         .variants = {{When::SeveralInputs, single(trueMap)}}},
        {.id = "slice",
         .title = "Outputs along the slice",
         .build = posteriorsPlots,
         .usesClasses = true,
         .needsPlane = true},
        {.id = "slice-sum",
         .title = "Summed outputs along the slice",
         .build = single(sumPlot),
         .usesNetworks = true,
         .needsPlane = true},
        {.id = "sum",
         .title = "Summed outputs",
         .build = single(sumPlot),
         .usesNetworks = true,
         .mapKind = MapKind::Sum,
         .variants = {{When::ManyKnownInputs, single(sumHistogram)},
                      {When::SeveralInputs, mapsOf(MapKind::Sum)}}},
        {.id = "decisions",
         .title = "Decision and rejection regions",
         .build = oneOfM("Decisions", decisionsPlot),
         .usesClasses = true},
        {.id = "spread",
         .title = "Bias² and variance over repeated draws",
         .build = single(spreadPlot),
         .usesNetworks = true,
         .needsDraws = true,
         .needsTruth = true},
        {.id = "uncertainty", .title = "Aleatoric and epistemic doubt", .build = uncertaintyPlots},
        {.id = "learning",
         .title = "The whole Learning tab",
         .needsHistory = true,
         .rows = {{"cost", "distance"}, {"anatomy"}},
         .variants = {{.when = When::Table, .rows = {{"cost", "error"}, {"anatomy"}}}}},
        {.id = "cost",
         .title = "Cost against its floor",
         .build = single(costPlot),
         .usesNetworks = true,
         .needsHistory = true},
        {.id = "distance",
         .title = "Distance from truth over training",
         .build = single(distancePlot),
         .needsHistory = true,
         .needsTruth = true},
        {.id = "error",
         .title = "Error on new data over training",
         .build = oneOfM("Error", errorPlot),
         .needsHistory = true},
        {.id = "cost-at-x",
         .title = "The squared error at one input, taken apart",
         .build = single(costAtPlot),
         .needsTruth = true},
        {.id = "anatomy", .title = "What a network is made of", .build = single(anatomyPlot)},
        {.id = "risk",
         .title = "The whole Decisions tab",
         .rows = {{"joint"}, riskRows[0], riskRows[1]},
         .finish = [](Figure& figure,
                      PlotContext&) { figure.panels[0].weight = std::min(figure.panels[0].weight, 1.0); },
         .variants = {{.when = When::SeveralInputs, .rows = riskRows},
                      {.when = When::Table, .rows = riskRows}}},
        {.id = "joint",
         .title = "Likelihoods times priors, and the errors of a boundary",
         .build = oneOfM("Likelihoods × priors", jointPlot),
         .needsTruth = true,
         .needsOneInput = true},
        {.id = "expected-loss",
         .title = "Expected loss of each decision",
         .build = oneOfM("Expected loss", expectedLossPlot),
         .usesClasses = true,
         .usesChosen = true},
        {.id = "scaled-likelihoods",
         .title = "Outputs over training frequencies",
         .build = oneOfM("Scaled likelihoods", scaledLikelihoodsPlot),
         .usesClasses = true},
        {.id = "likelihood-ratio",
         .title = "Likelihood ratio against the true one",
         .build = oneOfM("Likelihood ratio", ratioPlot)},
        {.id = "roc",
         .title = "ROC curve and operating point",
         .build = oneOfM("ROC", rocPlot),
         .isSquare = true},
        {.id = "confusion",
         .title = "Confusion matrix",
         .build = oneOfM("Confusion", confusionPlot),
         .isSquare = true},
        {.id = "words", .title = "Words, by raw and by scaled outputs", .build = wordsPlots},
        {.id = "rejection",
         .title = "The whole Rejection tab",
         .rows = {{"error-reject"}, {"decisions"}, {"rejected-intervals"}},
         .variants = {{.when = When::Coverage, .rows = {{"prediction-sets"}}},
                      {.when = When::SeveralInputs,
                       .rows = {{"error-reject", "decision-map"}, {"decisions"}, {"rejected-intervals"}}}}},
        {.id = "error-reject",
         .title = "Error against rejection",
         .build = oneOfM("Error against rejection", errorRejectPlot),
         .isSquare = true},
        {.id = "decision-map",
         .title = "The map of one network's decisions",
         .build = oneOfM("Decisions", decisionsPlot),
         .usesClasses = true,
         .isSquare = true,
         .needsPlane = true,
         .variants = {{When::SeveralInputs, single(decisionMap)}}},
        {.id = "rejected-intervals",
         .title = "Rejected intervals as numbers",
         .build = oneOfM("Rejected intervals", rejectedIntervalsPlot)},
        {.id = "prediction-sets", .title = "Prediction sets and their coverage", .build = predictionSetPlots},
        {.id = "calibration",
         .title = "The whole Calibration tab",
         .rows = {{"reliability", "sum"}, {"mean-outputs", "priors"}},
         .finish = [](Figure& figure, PlotContext& context) { context.addNetworkLegend(figure.panels[1]); },
         .variants = {{.when = When::ManyKnownInputs,
                       .rows = {{"reliability", "sum"}, {"mean-outputs", "priors"}}},
                      {.when = When::SeveralInputs,
                       .rows = {{"reliability", "slice-sum"}, {"mean-outputs", "priors"}}}}},
        {.id = "reliability",
         .title = "Reliability diagram",
         .build = single(reliabilityPlot),
         .isSquare = true},
        {.id = "repair",
         .title = "Top label, recalibration and Brier score",
         .rows = {{"top-label", "recalibration"}, {"brier"}}},
        {.id = "top-label",
         .title = "Reliability of the largest output",
         .build = oneOfM("Reliability", topLabelPlot),
         .isSquare = true},
        {.id = "recalibration",
         .title = "The map from old outputs to new",
         .build = oneOfM("Recalibration", recalibrationPlot),
         .isSquare = true},
        {.id = "brier", .title = "The squared error, split by what can mend it", .build = single(brierPlot)},
        {.id = "triangle",
         .title = "Three outputs in the triangle",
         .build = trianglePlots,
         .isSquare = true},
        {.id = "mean-outputs",
         .title = "Mean outputs against class frequencies",
         .build = oneOfM("Mean outputs", meanOutputsPlot)},
        {.id = "priors",
         .title = "Priors estimated from unlabelled inputs",
         .build = oneOfM("Estimated priors", priorsPlot)},
        {.id = "unlabelled",
         .title = "Unlabelled inputs, and what they are called",
         .build = oneOfM("Unlabelled inputs", unlabelledPlot)},
        {.id = "em-steps",
         .title = "A prior estimated by EM, round by round",
         .build = oneOfM("EM", emStepsPlot)},
        {.id = "inside", .title = "The whole Network tab", .rows = {{"network", "contributions"}}},
        {.id = "network", .title = "The diagram of a network", .build = single(networkPlot)},
        {.id = "contributions", .title = "How an output is built", .build = contributionPlots},
        {.id = scoreTableId, .title = "The scores", .build = single(scoreTablePlot)},
        {.id = sweepPlotId, .title = "The sweep", .build = sweepPlots, .needsSweep = true},
    };
    return catalogue;
}

bool PlotInfo::isOfUse(const Experiment& experiment) const {
    return inputCount(experiment) > 1 ? !needsOneInput : !needsPlane;
}

const PlotInfo& plotInfo(const Panel& panel) {
    static const PlotInfo none;
    const auto found = std::ranges::find(plotCatalogue(), panel.id, &PlotInfo::id);
    return found != plotCatalogue().end() ? *found : none;
}

PlotInfo plotInfo(const std::string& id) {
    if (!isCustomStack(id)) {
        return cataloguedPlot(id);
    }
    PlotInfo stack{.id = id, .title = "The plots in view"};
    checkCount("The stack of plots", 1 + std::ranges::count(id, '/') + std::ranges::count(id, '+'), 1,
               limits::stepPlots);
    stack.rows = rowsOfStack(id);
    for (const std::vector<std::string>& row : stack.rows) {
        for (const std::string& name : row) {
            const PlotInfo& part = cataloguedPlot(name);
            if (!part.build || part.needsSweep) {
                throw InputError("The plot", inQuotes(name), "a single plot to be stacked with others");
            }
            stack.needsHistory = stack.needsHistory || part.needsHistory;
            stack.needsDraws = stack.needsDraws || part.needsDraws;
        }
    }
    return stack;
}

std::string stackOf(const std::vector<std::string>& plots, Arrangement arrangement) {
    constexpr int mostInRow = 3;
    std::vector<std::string> ordered = plots;
    if (arrangement == Arrangement::Automatic) {
        std::ranges::stable_partition(ordered,
                                      [](const std::string& id) { return !cataloguedPlot(id).isSquare; });
    }
    std::string stack;
    for (int inRow = 0; const std::string& id : ordered) {
        const bool goesBeside = arrangement == Arrangement::Automatic
                                    ? cataloguedPlot(id).isSquare
                                    : arrangement == Arrangement::SideBySide;
        inRow = goesBeside && inRow < mostInRow ? inRow + 1 : 1;
        stack += (stack.empty() ? "" : std::string(inRow > 1 ? "+" : "/")) + id;
    }
    return stack;
}

std::string plotOfPanel(const Panel& panel, const Experiment& experiment) {
    if (panel.raster.side == 0 || !panel.overPlane) {
        return panel.id;
    }
    if (findNamed(experiment.networks, panel.title)) {
        return plotInfo(panel).mapKind ? "map" : panel.id;
    }
    return panel.id == "posteriors" ? "true-map" : panel.id;
}

}  // namespace plab
