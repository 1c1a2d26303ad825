#pragma once

#include "core/problem/input_space.h"
#include "core/problem/problem.h"

namespace plab {

/// Gives the `values` at the problem's own `points`. Elsewhere it gives straight lines between them with one
/// input, the nearest with two, and NaN with more, where no point is near.
Predictor lookUpAmong(Matrix points, Matrix values, const Problem& problem);

}  // namespace plab
