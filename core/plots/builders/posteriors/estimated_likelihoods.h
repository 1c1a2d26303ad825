#pragma once

#include "core/figure/figure.h"

namespace plab {

class PlotContext;

/// The likelihoods of the classifiers that estimate them, with their legend: curves over one input, and over
/// two, the line on which each has fallen as far as a Gaussian has at two deviations. The named curves that
/// the plot already has become the wide line of the truth.
void addEstimatedLikelihoods(Panel& panel, const PlotContext& context);

}  // namespace plab
