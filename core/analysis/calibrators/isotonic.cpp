#include "core/analysis/calibrators/isotonic.h"

#include <algorithm>

#include "core/analysis/measures.h"
#include "core/base/order.h"

namespace plab {
namespace {

Eigen::ArrayXXd orderOf(const Eigen::ArrayXXd& outputs) {
    return logOddsOf(outputs.max(std::numeric_limits<double>::min()));
}

/// Returns how far the probability of `logOdds` lies on the way between those of the gap's two ends.
double fractionAcross(Interval gap, double logOdds) {
    // Above a half the other classes' probability is used, since that keeps its digits.
    const double side = gap.low > 0 ? 1 : -1;
    const auto probability = [side](double odds) { return 1 / (1 + std::exp(side * odds)); };
    const double whole = probability(gap.high) - probability(gap.low);
    return whole == 0 ? 0 : (probability(logOdds) - probability(gap.low)) / whole;
}

double valueAmong(const std::vector<Isotonic::Level>& levels, double logOdds) {
    const auto next = std::ranges::upper_bound(levels, logOdds, {},
                                               [](const Isotonic::Level& level) { return level.span.low; });
    if (next == levels.begin()) {
        return next->value;
    }
    const Isotonic::Level& last = *std::prev(next);
    if (next == levels.end() || logOdds <= last.span.high) {
        return last.value;
    }
    return std::lerp(last.value, next->value, fractionAcross({last.span.high, next->span.low}, logOdds));
}

}  // namespace

std::vector<Isotonic::Level> risingLevels(const Array& values, const Array& labels, const Array& weights,
                                          double rounding) {
    std::vector<Index> order = increasingOrder(values);
    std::erase_if(order, [&weights](Index n) { return weights[n] == 0; });

    const auto pool = [](Isotonic::Level& into, const Isotonic::Level& next) {
        into.weight += next.weight;
        into.value += (next.value - into.value) * next.weight / into.weight;
        into.span.high = next.span.high;
    };
    const auto levelOf = [&](Index n) {
        return Isotonic::Level{{values[n], values[n]}, weights[n], labels[n]};
    };
    std::vector<Isotonic::Level> levels;
    for (auto n = order.begin(); n != order.end();) {
        Isotonic::Level level = levelOf(*n++);
        for (; n != order.end() && values[*n] <= level.span.low + rounding; ++n) {
            pool(level, levelOf(*n));
        }
        levels.push_back(level);
        while (levels.size() > 1 && levels.end()[-2].value >= levels.back().value) {
            pool(levels.end()[-2], levels.back());
            levels.pop_back();
        }
    }
    return levels;
}

Isotonic::Isotonic(const CalibrationData& data) {
    constexpr double rounding = 1e-12;
    const Eigen::ArrayXXd logOdds = orderOf(withinUnitRange(data.outputs));
    for (Index c = 0; c < logOdds.rows(); ++c) {
        levels_.push_back(
            risingLevels(logOdds.row(c), data.points.targets.row(c), data.points.weights, rounding));
    }
}

Eigen::ArrayXXd Isotonic::apply(const Eigen::ArrayXXd& outputs) const {
    const Eigen::ArrayXXd logOdds = orderOf(outputs);
    return Eigen::ArrayXXd::NullaryExpr(outputs.rows(), outputs.cols(), [&](Index c, Index n) {
        return std::clamp(valueAmong(levels_[c], logOdds(c, n)), 0.0, 1.0);
    });
}

std::map<std::string, double> Isotonic::parameters() const {
    return {{"levels", static_cast<double>(std::ranges::max(levels_, {}, &std::vector<Level>::size).size())}};
}

}  // namespace plab
