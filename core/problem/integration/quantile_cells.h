#pragma once

#include "core/problem/component.h"

// Cells along one input, for components whose tails or forms no even steps can follow.
namespace plab {

/// About `most` cells from left to right, cut at the components' quantiles and never across a jump. A bit has
/// two, of no length.
std::vector<Interval> quantileCells(const KnownProblem& ofOneInput, int most);

/// The exact probability of each, with the outermost reaching to infinity.
Array massesIn(const std::vector<Interval>& cells, const Shape& ofOneInput);

}  // namespace plab
