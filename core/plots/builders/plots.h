#pragma once

#include "core/figure/figure.h"

// The builders of single plots. The catalogue names them and stacks them.

namespace plab {

class PlotContext;

Panel likelihoodsPlot(PlotContext& context);
/// Every network in one panel.
Panel posteriorsPlot(PlotContext& context);
/// Returns that panel, or with repeated draws, one for each network.
std::vector<Panel> posteriorsPlots(PlotContext& context);
Panel differencePlot(PlotContext& context);
Panel sumPlot(PlotContext& context);
Panel decisionsPlot(PlotContext& context);
Panel spreadPlot(PlotContext& context);
/// Shares out the room of the Posteriors tab, and adds the legend that its parts cannot know they need.
void finishOverview(Figure& figure, PlotContext& context);

Panel costPlot(PlotContext& context);
Panel costAtPlot(PlotContext& context);
Panel distancePlot(PlotContext& context);
Panel errorPlot(PlotContext& context);
Panel anatomyPlot(PlotContext& context);

/// The diagram of the chosen network.
Panel networkPlot(PlotContext& context);
/// How its output in focus is built: the terms, their sum, and the output.
std::vector<Panel> contributionPlots(PlotContext& context);

/// Each likelihood times its prior, with the errors of a boundary shaded.
Panel jointPlot(PlotContext& context);
Panel expectedLossPlot(PlotContext& context);
Panel scaledLikelihoodsPlot(PlotContext& context);
Panel ratioPlot(PlotContext& context);
Panel rocPlot(PlotContext& context);
Panel confusionPlot(PlotContext& context);

Panel errorRejectPlot(PlotContext& context);
Panel rejectedIntervalsPlot(PlotContext& context);

/// Each classifier's prediction sets, and their exact coverage.
std::vector<Panel> predictionSetPlots(PlotContext& context);
/// The entropy of a network with members in its two parts, beside the true entropy.
std::vector<Panel> uncertaintyPlots(PlotContext& context);

Panel reliabilityPlot(PlotContext& context);
Panel topLabelPlot(PlotContext& context);
/// Each calibrator's map from old outputs to new.
Panel recalibrationPlot(PlotContext& context);
Panel brierPlot(PlotContext& context);
/// Shows the true posteriors of three classes and the chosen network's outputs, as points in the triangle.
std::vector<Panel> trianglePlots(PlotContext& context);
std::vector<Panel> wordsPlots(PlotContext& context);
Panel meanOutputsPlot(PlotContext& context);
Panel priorsPlot(PlotContext& context);

/// The inputs that priors are estimated from, coloured by the chosen network's raw decisions.
Panel unlabelledPlot(PlotContext& context);
Panel emStepsPlot(PlotContext& context);

/// One plot of lines, or a map for each network.
std::vector<Panel> sweepPlots(PlotContext& context);

}  // namespace plab
