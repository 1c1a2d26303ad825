#include "core/analysis/tradeoffs.h"

#include <cmath>

#include "core/analysis/measures.h"
#include "core/base/order.h"

namespace plab {
namespace {

/// Running sums of `first` and `second` over the points, from the highest key down.
Tradeoff accumulated(const Array& keys, const Array& first, const Array& second) {
    const std::vector<Index> order = increasingOrder(-keys);
    Tradeoff sums;
    double x = 0;
    double y = 0;
    for (std::size_t i = 0; i < order.size(); ++i) {
        x += first[order[i]];
        y += second[order[i]];
        // Keys this close differ by rounding alone, as on the two sides of a symmetric problem.
        if (i + 1 == order.size() || keys[order[i]] - keys[order[i + 1]] > 1e-12) {
            sums.xs.push_back(x);
            sums.ys.push_back(y);
            sums.thresholds.push_back(keys[order[i]]);
        }
    }
    return sums;
}

/// The log odds of one class, which tell apart outputs however near they are to 0 or to 1.
Array ranksOf(const Matrix& outputs, Index positive) {
    constexpr double beyondAnyLogOdds = 2000;
    Eigen::ArrayXXd probabilities = withinUnitRange(outputs);
    const Array own = probabilities.row(positive);
    probabilities.row(positive).setZero();
    const Array rest = probabilities.colwise().sum();
    return own.binaryExpr(rest, [](double one, double others) {
        return one > 0 || others > 0
                   ? std::clamp(std::log(one) - std::log(others), -beyondAnyLogOdds, +beyondAnyLogOdds)
                   : 0;
    });
}

}  // namespace

Tradeoff rocCurve(const Matrix& outputs, const WeightedPoints& points, Index positive) {
    const Array hits = points.weights * points.targets.row(positive).transpose().array();
    const Array alarms = points.weights - hits;
    if (hits.sum() <= 0 || alarms.sum() <= 1e-15) {
        return {};
    }
    Tradeoff curve = accumulated(ranksOf(outputs, positive), alarms / alarms.sum(), hits / hits.sum());
    for (double& threshold : curve.thresholds) {
        threshold = 1 / (1 + std::exp(-threshold));
    }
    curve.xs.insert(curve.xs.begin(), 0);
    curve.ys.insert(curve.ys.begin(), 0);
    curve.thresholds.insert(curve.thresholds.begin(), 1);
    return curve;
}

std::optional<double> areaUnder(const Tradeoff& curve) {
    double area = 0;
    for (std::size_t i = 1; i < curve.xs.size(); ++i) {
        area += (curve.xs[i] - curve.xs[i - 1]) * (curve.ys[i] + curve.ys[i - 1]) / 2;
    }
    return curve.xs.empty() ? std::nullopt : std::optional(area);
}

Tradeoff errorRejectCurve(const Matrix& outputs, const WeightedPoints& points, const DecisionRule& rule) {
    const std::vector<Verdict> verdicts = rule.verdicts(outputs);
    const Array wrong = Array::NullaryExpr(outputs.cols(), [&](Index n) -> double {
        const int decided = verdicts[n].decided;
        if (decided < 0) {
            return 0;
        }
        return rule.rejectsByCost ? points.targets.col(n).dot(rule.loss.col(decided))
                                  : 1 - points.targets(decided, n);
    });
    Tradeoff curve = accumulated(rule.confidences(outputs), points.weights, points.weights * wrong);
    for (std::size_t i = 0; i < curve.xs.size(); ++i) {
        curve.ys[i] = curve.xs[i] > 0 ? curve.ys[i] / curve.xs[i] : 0;
        curve.xs[i] = std::max(0.0, 1 - curve.xs[i]);
    }
    return curve;
}

}  // namespace plab
