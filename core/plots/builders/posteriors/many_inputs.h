#pragma once

#include "core/figure/figure.h"

// The plots that need no map, and so serve any number of inputs.
namespace plab {

class PlotContext;

/// Plots, for each network, its outputs against the true posteriors.
std::vector<Panel> agreementPlots(PlotContext& context);
/// How the sum of each network's outputs is distributed over the inputs.
Panel sumHistogram(PlotContext& context);
/// Each class's centres, or its chances of a 1, input by input.
Panel profilePlot(PlotContext& context);
/// The training samples on the chosen pair of inputs; without one, as bits or on the best separating
/// directions.
Panel projectedSamplesPlot(PlotContext& context);
/// All of those.
std::vector<Panel> manyInputsOverview(PlotContext& context);

}  // namespace plab
