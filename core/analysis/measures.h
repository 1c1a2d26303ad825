#pragma once

#include <optional>

#include "core/problem/integration/integration.h"

// Measures of M × N outputs at weighted points. Those over a region that holds no weight do not exist.
namespace plab {

/// Stands for an output of 0 or less, whose logarithm does not exist. A positive output is never raised.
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

/// The proportion of the points at which the largest of 1-of-M outputs is not the class's.
double errorOfLargest(const Matrix& outputs, const WeightedPoints& points);

/// Outputs clipped to 1, with the floor for any that is negative.
inline Eigen::ArrayXXd withinUnitRange(const Matrix& outputs) {
    return (outputs.array() < 0).select(probabilityFloor, outputs.array().min(1));
}

/// Outputs clipped to 1, with the floor for any that is not positive, then scaled to sum to one. All zeros
/// become equal proportions.
Matrix asProbabilities(const Matrix& outputs);

/// The expected −log of the probability given to the true class, in nats.
double logLoss(const Matrix& outputs, const WeightedPoints& points);

}  // namespace plab
