#include "core/analysis/measures.h"

namespace plab {
namespace {

std::optional<double> weightedMean(const Array& values, const Array& weights) {
    const double total = weights.sum();
    return total > 0 ? std::optional((values * weights).sum() / total) : std::nullopt;
}

}  // namespace

std::optional<double> distanceFromTruth(const Matrix& outputs, const Matrix& posteriors,
                                        const Array& weights) {
    const std::optional<double> meanSquare =
        weightedMean((outputs - posteriors).cwiseAbs2().colwise().mean().transpose(), weights);
    return meanSquare ? std::optional(std::sqrt(*meanSquare)) : std::nullopt;
}

std::optional<double> sumDeviation(const Matrix& outputs, const Array& weights) {
    return weightedMean((outputs.colwise().sum().transpose().array() - 1).abs(), weights);
}

double expectedSquaredError(const Matrix& outputs, const WeightedPoints& points) {
    const auto posteriors = points.targets.array();
    return (((outputs.array() - posteriors).square() + posteriors * (1 - posteriors)).matrix() *
            points.weights.matrix())
        .sum();
}

double errorOfLargest(const Matrix& outputs, const WeightedPoints& points) {
    double error = 0;
    for (Index n = 0; n < outputs.cols(); ++n) {
        Index largest = 0;
        outputs.col(n).maxCoeff(&largest);
        error += points.weights[n] * (1 - points.targets(largest, n));
    }
    return error;
}

Matrix asProbabilities(const Matrix& outputs) {
    const Eigen::ArrayXXd clipped = (outputs.array() > 0).select(outputs.array().min(1), probabilityFloor);
    return clipped.rowwise() / clipped.colwise().sum();
}

Eigen::ArrayXXd logOddsOf(Eigen::ArrayXXd outputs) {
    Eigen::ArrayXXd logOdds = outputs.log();
    for (Index c = 0; c < outputs.rows(); ++c) {
        const Array own = outputs.row(c);
        outputs.row(c).setZero();  // Taking it from the total would lose the others to rounding.
        logOdds.row(c) -= outputs.colwise().sum().log();
        outputs.row(c) = own;
    }
    return logOdds;
}

double logLoss(const Matrix& outputs, const WeightedPoints& points, double floor) {
    const Eigen::ArrayXXd logs = asProbabilities(outputs).array().max(floor).log();
    return -((points.targets.array() * logs).matrix() * points.weights.matrix()).sum();
}

}  // namespace plab
