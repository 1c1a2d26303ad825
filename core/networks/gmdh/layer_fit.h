#pragma once

#include "core/base/progress.h"
#include "core/networks/gmdh/polynomial_network.h"
#include "core/problem/training_set.h"

namespace plab {

struct FittedNode {
    CubicNode node;
    double trainingError = 0;  ///< Mean squared
};

/// Fits, by least squares and in one pass over the data, a cubic of each signal in `offered` and of each
/// pair of them. The first `triedBefore` signals are not tried alone or with each other again.
std::vector<FittedNode> fitCubics(const PolynomialNetwork& network, const std::vector<Index>& offered,
                                  Index triedBefore, const TrainingSet& data, Index output,
                                  const ProgressCallback& onProgress);

}  // namespace plab
