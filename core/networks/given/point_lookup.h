#pragma once

#include "core/problem/input_space.h"
#include "core/problem/problem.h"

namespace plab {

/// Gives the `values` at the `points`. Elsewhere it gives those of the nearest point with one or two inputs,
/// and NaN with more, where no point is near. It never blends them, since that would be a smoother model than
/// the user's.
Predictor lookUpAmong(Matrix points, Matrix values, const Problem& problem);

}  // namespace plab
