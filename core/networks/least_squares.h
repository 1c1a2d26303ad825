#pragma once

#include "core/base/matrix.h"

namespace plab {

/// The least-squares weights of smallest norm, from the normal equations `gram` × weights = `moments`.
/// Only the lower triangle of `gram` is read. Directions that rounding cannot tell from zero are
/// left out, as in a pseudoinverse, so the basis may be singular.
Matrix solveNormalEquations(const Matrix& gram, const Matrix& moments);

}  // namespace plab
