#pragma once

#include "core/problem/input_space.h"
#include "core/problem/problem.h"

namespace plab {

/// Gives the `values` at the `points`. Elsewhere it gives those of the nearest point with one or two inputs,
/// and NaN with more, where no point is near. It never blends them, since that would be a smoother model than
/// the user's.
Predictor lookUpAmong(Matrix points, Matrix values, const Problem& problem);

/// Gives the values of the nearest of these points, which have one or two inputs and may come in any order.
Predictor nearestAmong(const Matrix& points, const Matrix& values);

}  // namespace plab
