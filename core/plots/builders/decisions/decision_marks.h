#pragma once

#include "core/plots/context/plot_context.h"

namespace plab {

/// Marks on a plot of outputs where they are rejected, with the handle for that, and where losses move the
/// decision.
void addDecisionMarks(Panel& panel, const PlotContext& context);

/// Marks the cost of a rejection, with its handle, on a plot of expected losses.
void addRejectCost(Panel& panel, const PlotContext& context);

/// Returns words such as "reject below 0.8" or "reject at a cost of 0.3".
std::string rejectionText(const DecisionRule& rule);

}  // namespace plab
