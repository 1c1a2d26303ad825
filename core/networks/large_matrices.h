// Work on matrices of hundreds or thousands of rows, in pieces between which the thread's CancelScope may
// stop it. Eigen's own products and decompositions run for seconds at those sizes, and cannot be stopped.
#pragma once

#include <optional>

#include "core/base/matrix.h"

namespace plab {

/// The most rows for which an eigendecomposition takes no time to speak of.
inline constexpr Index mostForEigenvectors = 256;

/// How many items to take at a time, if each takes this many multiplications.
Index itemsAtOnce(Index workOfEach);

/// How many points to add to a scatter matrix of this size at a time, so that they stay in the cache.
Index pointsForScatter(const Matrix& scatter);

Matrix productInPieces(const Matrix& left, const Matrix& right);

/// Σ x xᵀ over the columns.
Matrix scatterOf(const Matrix& points);

/// The lower triangular W that makes W Σ Wᵀ the identity, from Cholesky's factor of a positive definite Σ.
Matrix inverseFactor(Matrix covariance);

/// Returns the same for any symmetric Σ, if its least eigenvalue is surely over this proportion of its
/// largest.
std::optional<Matrix> inverseFactorIfRegular(const Matrix& covariance, double leastRatio);

/// Orthonormal columns that span the directions in which the variance is at most `none`.
Matrix flatAxes(const Matrix& covariance, double none);

}  // namespace plab
