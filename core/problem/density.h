#pragma once

#include "core/problem/component.h"

namespace plab {

/// Minus infinity where the density is 0.
double logDensity(const Shape& shape, double x);
/// The probability of a value up to x, which may be infinite.
double cumulative(const Shape& shape, double x);
/// The inverse of `cumulative`, for 0 < probability < 1.
double quantile(const Shape& shape, double probability);

}  // namespace plab
