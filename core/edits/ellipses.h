#pragma once

#include "core/base/matrix.h"
#include "core/problem/component.h"
#include "core/problem/input_space.h"

namespace plab {

/// A two-input component as an ellipse of one deviation.
struct Ellipse {
    /// `aspect` is the length of x2 that counts as equal to 1 of x1: the axes are at right angles in those
    /// units.
    Ellipse(const Shape& shape, double aspect);

    /// Stretches and turns it so that one axis ends at `end`. The other keeps its length.
    void pullAxis(int axis, const Eigen::Vector2d& end);
    /// Returns the Gaussian, with its deviations and correlation to three digits.
    Gaussian asGaussian() const;

    Eigen::Vector2d centre;
    Eigen::Matrix2d axes;  ///< As columns
    Eigen::Vector2d units;
};

/// 1, unless the two inputs have clearly different scales.
double aspectOf(const InputSpace& space);

/// Handles lie on the ellipse of this many deviations.
inline constexpr double handleDeviations = 2;

}  // namespace plab
