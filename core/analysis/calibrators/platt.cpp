#include "core/analysis/calibrators/platt.h"

#include <Eigen/Cholesky>

#include "core/analysis/measures.h"

namespace plab {
namespace {

/// The slope and the intercept with the least cross-entropy, by Newton's method with halved steps. Platt's
/// targets stop short of 0 and 1 by Laplace's rule, which keeps the line finite where the classes are apart.
Eigen::Vector2d fitSigmoid(const Array& scores, const Array& labels, const Array& weights) {
    const auto count = static_cast<double>(weights.size());
    const double positives = count * (labels * weights).sum();
    const double negatives = count - positives;
    const Array targets = labels * (positives + 1) / (positives + 2) + (1 - labels) / (negatives + 2);
    const auto lossAt = [&](const Eigen::Vector2d& line) {
        const Array sums = line[0] * scores + line[1];
        return (weights * (sums.max(0) - targets * sums + (1 + (-sums.abs()).exp()).log())).sum();
    };

    Eigen::Vector2d line(0, std::log((positives + 1) / (negatives + 1)));
    double loss = lossAt(line);
    for (int iteration = 0; iteration < 100; ++iteration) {
        const Array fitted = 1 / (1 + (-line[0] * scores - line[1]).min(700).exp());
        const Array misses = weights * (fitted - targets);
        const Array bends = weights * fitted * (1 - fitted);
        const Eigen::Vector2d gradient((misses * scores).sum(), misses.sum());
        const double cross = (bends * scores).sum();
        const Eigen::Matrix2d curvature{{(bends * scores.square()).sum() + 1e-12, cross},
                                        {cross, bends.sum() + 1e-12}};
        Eigen::Vector2d step = -curvature.ldlt().solve(gradient);
        if (-step.dot(gradient) < 1e-15) {
            break;
        }
        double next = lossAt(line + step);
        for (int halving = 0; halving < 40 && !(next < loss); ++halving) {
            step /= 2;
            next = lossAt(line + step);
        }
        if (!(next < loss)) {
            break;
        }
        line += step;
        loss = next;
    }
    return line;
}

}  // namespace

Platt::Platt(const CalibrationData& data) : slopes_(data.outputs.rows()), intercepts_(data.outputs.rows()) {
    const Eigen::ArrayXXd outputs = withinUnitRange(data.outputs);
    zero_ = std::clamp((outputs > 0).select(outputs, 1).minCoeff() / 2, std::numeric_limits<double>::min(),
                       probabilityFloor);
    const Eigen::ArrayXXd scores = scoresOf(outputs);
    for (Index c = 0; c < scores.rows(); ++c) {
        const Eigen::Vector2d line =
            fitSigmoid(scores.row(c), data.points.targets.row(c), data.points.weights);
        slopes_[c] = line[0];
        intercepts_[c] = line[1];
    }
}

Eigen::ArrayXXd Platt::scoresOf(const Eigen::ArrayXXd& outputs) const {
    return logOddsOf((outputs > 0).select(outputs, zero_));
}

Eigen::ArrayXXd Platt::apply(const Eigen::ArrayXXd& outputs) const {
    return 1 / (1 + (-((scoresOf(outputs).colwise() * slopes_).colwise() + intercepts_)).min(700).exp());
}

std::map<std::string, double> Platt::parameters() const {
    std::map<std::string, double> all;
    const bool isPair = slopes_.size() == 2;
    for (Index c = isPair ? 1 : 0; c < slopes_.size(); ++c) {
        const std::string number = isPair ? "" : "_" + std::to_string(c + 1);
        all["slope" + number] = slopes_[c];
        all["intercept" + number] = intercepts_[c];
    }
    return all;
}

}  // namespace plab
