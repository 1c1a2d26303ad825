#pragma once

#include "core/base/matrix.h"
#include "core/figure/figure.h"

namespace plab {

// What the plots show of a table, in place of likelihoods and true posteriors.

class PlotContext;

/// Each class's histogram, as a density, over one input.
Panel histogramsPlot(PlotContext& context);
/// How often each output's target is 1, in bins of the one input that hold equally many rows.
void addObservedFrequencies(Panel& panel, const PlotContext& context);

/// The same in the square cells of a map: outputs × points, with NaN in a cell without rows.
Matrix observedInPlane(const PlotContext& context, const Matrix& points);
/// The held-out rows over a map.
void addHeldOutRows(Panel& panel, const PlotContext& context);

}  // namespace plab
