#pragma once

#include <limits>
#include <optional>

#include "core/problem/integration/integration.h"

// Measures of M × N outputs at weighted points. Those over a region that holds no weight do not exist.
namespace plab {

/// The least probability that the log loss counts, which is scikit-learn's 2⁻⁵². Wherever else a logarithm is
/// needed, it stands for an output of 0 or less.
inline constexpr double probabilityFloor = std::numeric_limits<double>::epsilon();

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

/// Returns the log odds of each output against the others, given outputs above 0. Unlike probabilities, they
/// tell outputs apart however near these are to 0 or to 1.
Eigen::ArrayXXd logOddsOf(Eigen::ArrayXXd outputs);

/// The expected −log of the probability given to the true class, in nats. No probability counts as less than
/// `floor`.
double logLoss(const Matrix& outputs, const WeightedPoints& points, double floor = probabilityFloor);

}  // namespace plab
