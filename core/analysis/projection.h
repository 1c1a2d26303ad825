#pragma once

#include "core/problem/input_space.h"
#include "core/problem/integration/integration.h"

namespace plab {

/// A linear map of D inputs to two, in which each class is about one unit wide.
struct Projection {
    Vector centre;
    Matrix directions;  ///< 2 × D
    /// Otherwise the classes' means lie on a line, and the second direction merely crosses the first.
    bool hasTwoDiscriminants = false;

    Matrix apply(const Matrix& inputs) const { return directions * (inputs.colwise() - centre); }
};

/// Fisher's discriminants of the points, with `posteriors` as soft labels. Inputs are first held within their
/// extents, so that heavy tails decide nothing. Beyond 64 inputs, correlations are left out.
Projection separatingDirections(const WeightedPoints& points, const Matrix& posteriors,
                                const std::vector<Interval>& extents);

}  // namespace plab
