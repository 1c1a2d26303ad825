#pragma once

#include "core/plots/context/plot_context.h"

// What the plot of outputs adds for comparison: repeated draws, and pinned curves.

namespace plab {

/// Adds the draws' faint curves, or their medians and bands. True if medians stand in for the networks' own
/// curves.
bool addDraws(Panel& panel, const PlotContext& context);

void addPins(Panel& panel, const PlotContext& context);

}  // namespace plab
