#pragma once

#include <optional>

#include "core/problem/quadrature.h"

// Measures of M × N outputs at weighted points. Those over a region that holds no weight do not exist.
namespace plab {

/// Probabilities are raised to this before a logarithm is taken.
inline constexpr double probabilityFloor = 1e-6;

/// The root of the weighted mean, over points and outputs, of (output − posterior)².
std::optional<double> distanceFromTruth(const Matrix& outputs, const Matrix& posteriors,
                                        const Array& weights);

/// The weighted mean of |Σ outputs − 1|.
std::optional<double> sumDeviation(const Matrix& outputs, const Array& weights);

/// Eq. 2.2, by way of eq. 2.11: the squared distance from the posteriors, plus the variance of the targets.
double expectedSquaredError(const Matrix& outputs, const WeightedPoints& points);

/// The same for one output at one input, where the target is 1 with probability `posterior`.
inline double squaredErrorAt(double output, double posterior) {
    return posterior * (1 - output) * (1 - output) + (1 - posterior) * output * output;
}

/// The share of the points at which the largest of 1-of-M outputs is not the class's.
double errorOfLargest(const Matrix& outputs, const WeightedPoints& points);

/// Outputs clipped to the floor and to 1, then scaled to sum to one. All zeros become equal shares.
Matrix asProbabilities(const Matrix& outputs);

/// The expected −log of the probability given to the true class, in nats.
double logLoss(const Matrix& outputs, const WeightedPoints& points);

}  // namespace plab
