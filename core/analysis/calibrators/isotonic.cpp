#include "core/analysis/calibrators/isotonic.h"

#include <algorithm>
#include <numeric>

#include "core/analysis/measures.h"

namespace plab {
namespace {

Eigen::ArrayXXd summingToOne(const Eigen::ArrayXXd& outputs) {
    const Eigen::ArrayXXd positive = outputs.max(std::numeric_limits<double>::min());
    return positive.rowwise() / positive.colwise().sum();
}

/// Pools adjacent violators. Values that differ only by rounding are pooled first.
std::vector<Isotonic::Level> risingLevels(const Array& values, const Array& labels, const Array& weights) {
    constexpr double rounding = 1e-15;
    std::vector<Index> order(values.size());
    std::iota(order.begin(), order.end(), 0);
    std::erase_if(order, [&weights](Index n) { return weights[n] == 0; });
    std::ranges::sort(order, {}, [&values](Index n) { return values[n]; });

    const auto pool = [](Isotonic::Level& into, const Isotonic::Level& next) {
        into.weight += next.weight;
        into.value += (next.value - into.value) * next.weight / into.weight;
        into.span.high = next.span.high;
    };
    std::vector<Isotonic::Level> levels;
    for (auto n = order.begin(); n != order.end();) {
        Isotonic::Level level{{values[*n], values[*n]}};
        for (; n != order.end() && values[*n] - level.span.low < rounding; ++n) {
            pool(level, {{values[*n], values[*n]}, weights[*n], labels[*n]});
        }
        levels.push_back(level);
        while (levels.size() > 1 && levels.end()[-2].value >= levels.back().value) {
            pool(levels.end()[-2], levels.back());
            levels.pop_back();
        }
    }
    return levels;
}

double valueAmong(const std::vector<Isotonic::Level>& levels, double probability) {
    const auto next = std::ranges::upper_bound(levels, probability, {},
                                               [](const Isotonic::Level& level) { return level.span.low; });
    if (next == levels.begin()) {
        return next->value;
    }
    const Isotonic::Level& last = *std::prev(next);
    return next == levels.end() || probability <= last.span.high
               ? last.value
               : std::lerp(last.value, next->value,
                           (probability - last.span.high) / (next->span.low - last.span.high));
}

}  // namespace

Isotonic::Isotonic(const CalibrationData& data) {
    const Eigen::ArrayXXd probabilities = summingToOne(withinUnitRange(data.outputs));
    for (Index c = 0; c < probabilities.rows(); ++c) {
        levels_.push_back(
            risingLevels(probabilities.row(c), data.points.targets.row(c), data.points.weights));
    }
}

Eigen::ArrayXXd Isotonic::apply(const Eigen::ArrayXXd& outputs) const {
    const Eigen::ArrayXXd probabilities = summingToOne(outputs);
    return Eigen::ArrayXXd::NullaryExpr(outputs.rows(), outputs.cols(), [&](Index c, Index n) {
        return std::clamp(valueAmong(levels_[c], probabilities(c, n)), 0.0, 1.0);
    });
}

std::map<std::string, double> Isotonic::parameters() const {
    return {{"levels", static_cast<double>(std::ranges::max(levels_, {}, &std::vector<Level>::size).size())}};
}

}  // namespace plab
