#pragma once

#include <cstddef>

// Work in double precision that is mostly exponentials.

namespace plab::kernels {

/// Below this exponent the result is exactly 0.
inline constexpr double vanishing = -200;

/// The exponents must be at most 0.
void expInPlace(double* values, std::size_t count);
void sigmoidInPlace(double* values, std::size_t count);

/// Round Gaussian kernels of unit width. The centres are count × dimensions, column-major.
struct RoundKernels {
    std::size_t count;
    std::size_t dimensions;
    const double* centres;
    const double* weights;
};

/// The logarithm of Σ weight × exp(−½ |centre − point|²).
double logKernelSum(const RoundKernels& round, const double* point);

/// K Gaussians with diagonal covariances in D dimensions. Matrices are K × D, column-major.
struct Mixture {
    std::size_t nodes;
    std::size_t dimensions;
    const double* means;
    const double* sharpness;  ///< −½ ÷ the variance
    const double* logPeaks;   ///< Of each weighted density, up to a constant
};

/// The E step of EM. `points` are D × count, a point at a time. Adds to `sums`, a column-major K × (1 + 2D)
/// matrix: each node's responsibility, then its first and then its second moments about its mean.
void addMoments(const Mixture& mixture, const double* points, std::size_t count, double* sums);

}  // namespace plab::kernels
