#pragma once

#include "core/problem/component.h"

namespace plab {

/// This says where a component of one input has its mass and its detail.
struct Footprint {
    Placement place;
    Interval support;
    std::vector<Corner> corners;
};

std::vector<Footprint> footprints(const KnownProblem& problem);

/// Increasing inputs across `range` for drawing: `count` even steps, and more wherever a component is too
/// narrow for those or has a corner.
std::vector<double> plotGrid(const std::vector<Footprint>& components, Interval range, int count);

}  // namespace plab
