#pragma once

#include "core/document/view_settings.h"
#include "core/experiment/experiment.h"
#include "core/figure/figure.h"

// The plots of a problem with two inputs.

namespace plab {

class PlotContext;

/// The training samples, thinned if they are many.
void addScatter(Panel& panel, const PlotContext& context);

/// The samples, under the components' ellipses.
Panel planeDataPlot(PlotContext& context);

/// Puts maps into rows of equal length, with labels on the outer axes alone and one colour bar.
void layOutMaps(std::vector<Panel>& maps, ColourBar bar, std::size_t mostInRow);

/// The true posteriors' map if `kind` is of the outputs, and a map for each network.
std::vector<Panel> planeMaps(PlotContext& context, MapKind kind);

/// The map of the chosen network alone.
Panel chosenMap(PlotContext& context);
/// Returns the map of the true posteriors, or of a table's observed frequencies.
Panel trueMap(PlotContext& context);

/// What the chosen network decides or rejects at each point.
Panel decisionMap(PlotContext& context);

/// The samples, the truth and the slice, over the networks' maps.
std::vector<Panel> planeOverview(PlotContext& context);

}  // namespace plab
