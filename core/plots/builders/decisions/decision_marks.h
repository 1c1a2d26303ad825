#pragma once

#include "core/plots/context/plot_context.h"

namespace plab {

/// On a plot of outputs: where they are rejected, with the handle for that, and where losses move the
/// decision.
void addDecisionMarks(Panel& panel, const PlotContext& context);

/// On a plot of expected losses: the cost of a rejection, with its handle.
void addRejectCost(Panel& panel, const PlotContext& context);

/// Such as "reject below 0.8" or "reject at a cost of 0.3".
std::string rejectionText(const DecisionRule& rule);

}  // namespace plab
