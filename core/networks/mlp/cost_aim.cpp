// The output that makes a cost least at one input, which is what a perfect network would give there (§2.3).
#include <cmath>

#include "core/networks/mlp/mlp_options.h"

namespace plab {
namespace {

double logistic(double logOdds) {
    return 1 / (1 + std::exp(-logOdds));
}

/// p |1 − y|^r + (1 − p) |y|^r is least where the log odds of y are those of p, divided by r − 1.
double minkowskiAim(double p, double exponent) {
    if (p <= 0 || p >= 1 || p == 0.5) {
        return std::clamp(p, 0.0, 1.0);
    }
    return exponent > 1 ? logistic(std::log(p / (1 - p)) / (exponent - 1)) : static_cast<double>(p > 0.5);
}

/// Finds where the slope of −p (1 − y)^γ log y − (1 − p) y^γ log(1 − y) changes its sign, by bisection.
double focalAim(double p, double focus) {
    Interval logOdds{-30, 30};
    for (int halving = 0; halving < 32; ++halving) {
        const double y = logistic(logOdds.at(0.5));
        const double q = logistic(-logOdds.at(0.5));
        const double slope = p * std::pow(q, focus) * (focus * y * std::log(y) - q) +
                             (1 - p) * std::pow(y, focus) * (y - focus * q * std::log(q));
        if (slope > 0) {
            logOdds.high = logOdds.at(0.5);
        } else {
            logOdds.low = logOdds.at(0.5);
        }
    }
    return logistic(logOdds.at(0.5));
}

}  // namespace

std::optional<Matrix> MlpOptions::aim(const MeanTargets& targets) const {
    switch (cost) {
        case Cost::Focal:
            return targets.means.unaryExpr(
                [this](double mean) { return std::isnan(mean) ? mean : focalAim(mean, focus); });
        case Cost::Minkowski:
            if (targets.codes.size() == 0) {
                break;  // Any exponent meets a target that is certain
            }
            return Matrix::NullaryExpr(targets.means.rows(), targets.means.cols(), [&](Index m, Index n) {
                const Interval codes{targets.codes.row(m).minCoeff(), targets.codes.row(m).maxCoeff()};
                const double mean = targets.means(m, n);
                return std::isnan(mean) || codes.length() == 0
                           ? mean
                           : codes.at(minkowskiAim((mean - codes.low) / codes.length(), exponent));
            });
        case Cost::SquaredError:
        case Cost::CrossEntropy:
        case Cost::NormalizedLikelihood:
            break;
    }
    return std::nullopt;
}

}  // namespace plab
