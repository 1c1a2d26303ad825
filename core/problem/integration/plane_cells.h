#pragma once

#include <array>

#include "core/problem/problem.h"

namespace plab {

using Rectangle = std::array<Interval, 2>;

/// Rectangles that hold all the probability of a problem with two inputs.
struct PlaneCells {
    std::vector<Rectangle> rectangles;
    /// This holds the mass of each class in each cell, M × N. It is empty if they are small enough for the
    /// densities to tell.
    Matrix masses;
};

/// Gaussians and paths get small rectangles wherever they reach. Products of other kinds get a grid of
/// quantiles. There are none for a mixture of the two, or for components that are too thin.
PlaneCells planeCells(const Problem& problem);

}  // namespace plab
