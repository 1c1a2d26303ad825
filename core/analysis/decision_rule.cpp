#include "core/analysis/decision_rule.h"

#include <limits>
#include <numeric>

namespace plab {

std::optional<double> DecisionRule::breakEven(int decided) const {
    if (loss.rows() != 2) {
        return std::nullopt;
    }
    const int other = 1 - decided;
    const double falseAlarm = loss(other, decided) - loss(other, other);
    const double miss = loss(decided, other) - loss(decided, decided);
    return falseAlarm > 0 && miss > 0 ? std::optional(falseAlarm / (falseAlarm + miss)) : std::nullopt;
}

Matrix DecisionRule::expectedLosses(const Matrix& outputs) const {
    const Eigen::ArrayXXd probabilities = (outputs.array() <= 0).select(1e-300, outputs);
    return loss.transpose() * (probabilities.rowwise() / probabilities.colwise().sum()).matrix();
}

Array DecisionRule::confidences(const Matrix& outputs) const {
    return rejectsByCost ? Array(-expectedLosses(outputs).colwise().minCoeff())
                         : Array(outputs.colwise().maxCoeff());
}

std::optional<Interval> DecisionRule::rejectedPosteriors(int output) const {
    if (!rejectCost || !breakEven(output)) {
        return std::nullopt;
    }
    // Each decision's expected loss is a straight line in the posterior.
    Interval rejected{0, 1};
    for (const int decided : {0, 1}) {
        const double atZero = loss(1 - output, decided);
        const double slope = loss(output, decided) - atZero;
        const double crossing = (*rejectCost - atZero) / slope;
        if (slope > 0) {
            rejected.low = std::max(rejected.low, crossing);
        } else if (slope < 0 || atZero <= *rejectCost) {
            rejected.high = std::min(rejected.high, slope < 0 ? crossing : 0);
        }
    }
    return rejected.length() > 0 ? std::optional(rejected) : std::nullopt;
}

std::vector<Verdict> DecisionRule::verdicts(const Matrix& outputs) const {
    // The loss that each decision avoids. Under 0/1 loss this is the identity, so the largest output
    // wins exactly, however far the outputs are from summing to one.
    const Matrix avoided = (-loss).colwise() + loss.rowwise().maxCoeff();
    std::vector<Verdict> result(outputs.cols());
    const Vector evenGains = avoided.colwise().sum();
    Vector gains(outputs.rows());
    const Array leastLosses = rejectCost ? Array(expectedLosses(outputs).colwise().minCoeff()) : Array();
    for (Index n = 0; n < outputs.cols(); ++n) {
        if (outputs.col(n).hasNaN()) {
            continue;
        }
        // A negative output counts as 0. If none is positive the classes count as equally likely, and the
        // largest breaks the tie.
        const double largest = outputs.col(n).maxCoeff();
        if (largest > 0) {
            for (Index decided = 0; decided < gains.size(); ++decided) {
                gains[decided] = std::transform_reduce(
                    &outputs(0, n), &outputs(0, n) + outputs.rows(), &avoided(0, decided), 0.0, std::plus(),
                    [](double output, double gain) { return std::max(output, 0.0) * gain; });
            }
        } else {
            gains = (evenGains.array() == evenGains.maxCoeff())
                        .select(outputs.col(n), std::numeric_limits<double>::lowest());
        }
        result[n] = {static_cast<int>(std::max_element(gains.begin(), gains.end()) - gains.begin()),
                     rejectCost ? leastLosses[n] > *rejectCost + 1e-12 * std::abs(*rejectCost)
                                : rejectBelow > 0 && largest < rejectBelow};
    }
    return result;
}

}  // namespace plab
