#pragma once

#include "core/base/matrix.h"
#include "core/base/progress.h"

namespace plab {

/// A mixture of K Gaussians with diagonal covariances, over standardised inputs.
struct GaussianNodes {
    Matrix means;       ///< K × D
    Matrix variances;   ///< K × D
    Array proportions;  ///< The mixing weights

    /// −½ the squared distance of N points from each node, in that node's deviations: N × K.
    Eigen::ArrayXXd exponents(const Matrix& points) const;
};

/// Starts EM without random numbers: the cell with the most scatter is cut at its mean until there are
/// `count` cells, or until every cell holds one distinct point.
GaussianNodes splitIntoNodes(const Matrix& points, int count, const ProgressCallback& onProgress);

/// With up to `count` more nodes, each on the point that is then furthest from every node, and as wide as the
/// node nearest to it.
GaussianNodes withTailNodes(GaussianNodes nodes, const Matrix& points, int count,
                            const ProgressCallback& onProgress);

/// One iteration of expectation-maximisation (Dempster, Laird and Rubin, 1977).
GaussianNodes emIteration(const GaussianNodes& nodes, const Matrix& points,
                          const ProgressCallback& onProgress);

}  // namespace plab
