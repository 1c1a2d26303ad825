// What the training data and a network's cost really ask for, and where they ask nothing.
#pragma once

#include "core/plots/context/plot_context.h"

namespace plab {

/// The outputs of a perfect network with this one's cost and training data, unless they are the mean targets.
std::optional<Matrix> aimOf(const Experiment& experiment, int network, const Matrix& inputs);

/// The mean targets where they differ from the truth, and the aim of one network, or of all that are shown.
void addTaught(Panel& panel, const PlotContext& context, std::optional<int> network = {});

/// Tints what lies outside the kept range on every plot over the inputs, and gives the first its handles.
void markKeptRange(Figure& figure, const PlotContext& context);

}  // namespace plab
