#include "core/analysis/tradeoffs.h"

#include <numeric>

#include "core/analysis/measures.h"

namespace plab {
namespace {

/// Running sums of `first` and `second` over the points, from the highest key down.
Tradeoff accumulated(const Array& keys, const Array& first, const Array& second) {
    std::vector<Index> order(keys.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, std::greater(), [&keys](Index n) { return keys[n]; });
    Tradeoff sums;
    double x = 0;
    double y = 0;
    for (std::size_t i = 0; i < order.size(); ++i) {
        x += first[order[i]];
        y += second[order[i]];
        // Keys this close differ by rounding alone, as on the two sides of a symmetric problem.
        if (i + 1 == order.size() || keys[order[i]] - keys[order[i + 1]] > 1e-13) {
            sums.xs.push_back(x);
            sums.ys.push_back(y);
            sums.thresholds.push_back(keys[order[i]]);
        }
    }
    return sums;
}

}  // namespace

Tradeoff rocCurve(const Matrix& outputs, const WeightedPoints& points, Index positive) {
    const Array hits = points.weights * points.targets.row(positive).transpose().array();
    const Array alarms = points.weights - hits;
    if (hits.sum() <= 0 || alarms.sum() <= 1e-15) {
        return {};
    }
    Tradeoff curve = accumulated(asProbabilities(outputs).row(positive).transpose(), alarms / alarms.sum(),
                                 hits / hits.sum());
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

Tradeoff errorRejectCurve(const Matrix& outputs, const WeightedPoints& points,
                          const std::vector<int>& decided) {
    const Array wrong = Array::NullaryExpr(
        outputs.cols(), [&](Index n) { return decided[n] < 0 ? 0 : 1 - points.targets(decided[n], n); });
    Tradeoff curve =
        accumulated(outputs.colwise().maxCoeff().transpose(), points.weights, points.weights * wrong);
    for (std::size_t i = 0; i < curve.xs.size(); ++i) {
        curve.ys[i] = curve.xs[i] > 0 ? curve.ys[i] / curve.xs[i] : 0;
        curve.xs[i] = std::max(0.0, 1 - curve.xs[i]);
    }
    return curve;
}

}  // namespace plab
