#pragma once

#include <optional>

#include "core/networks/gaussian/weighted_gaussian.h"

namespace plab {

/// What keeps a component from shrinking onto a point, and how many there may be.
struct MixtureLimits {
    /// The prior of Fraley and Raftery (2007): so much of a sample whose scatter is a k-th of the whole's
    /// volume.
    double priorSamples = 0.25;
    Vector leastVariances;  ///< By input; empty for none
    int mostComponents = 16;
    double fewestSamples = 0;  ///< Of each, where their number is chosen
    Vector addedVariances;     ///< By input; empty for none
};

/// Fits a mixture by EM from the one Gaussian of all the points. Without a `count`, the Bayesian information
/// criterion chooses it.
WeightedGaussians fitMixture(Matrix points, const WeightedGaussian& whole, std::optional<int> count,
                             const MixtureLimits& bounds, const ProgressCallback& onProgress);

}  // namespace plab
