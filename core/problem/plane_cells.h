#pragma once

#include <array>

#include "core/problem/problem.h"

namespace plab {

/// Rectangles that cover the probability of a two-input problem. Each is small beside every component
/// that reaches it, so neither the units nor the distances between classes affect accuracy.
struct PlaneCells {
    PlaneCells() = default;
    explicit PlaneCells(const Problem& problem);

    Matrix centres;  ///< 2 × N
    Matrix sizes;    ///< 2 × N
    Matrix corners;  ///< 2 × K, each only once
    std::vector<std::array<Index, 4>> cornersOf;
    Matrix jointMasses;  ///< Of each class in each cell, M × N. They sum to 1.
};

}  // namespace plab
