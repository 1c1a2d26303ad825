#include "core/analysis/decision_rule.h"

#include <limits>
#include <numeric>

namespace plab {
namespace {

/// Two neighbouring inputs with different verdicts.
struct Bracket {
    Interval range;
    Verdict left;
    Verdict right;
};

void appendBrackets(std::vector<Bracket>& brackets, const std::vector<double>& inputs,
                    const std::vector<Verdict>& verdicts) {
    for (std::size_t i = 1; i < inputs.size(); ++i) {
        if (verdicts[i] != verdicts[i - 1]) {
            brackets.push_back({{inputs[i - 1], inputs[i]}, verdicts[i - 1], verdicts[i]});
        }
    }
}

/// Cuts each bracket in eight. One may turn out to hold several, as around a thin band of rejection.
std::vector<Bracket> narrowed(const std::vector<Bracket>& brackets, const Predictor& predictor,
                              const DecisionRule& rule) {
    constexpr std::ptrdiff_t inner = 7;
    std::vector<double> probes;
    for (const Bracket& bracket : brackets) {
        for (int i = 1; i <= inner; ++i) {
            probes.push_back(bracket.range.at(i / (inner + 1.0)));
        }
    }
    const std::vector<Verdict> found = rule.verdicts(predictor(toPoints(probes)));
    std::vector<Bracket> finer;
    std::ptrdiff_t first = 0;
    for (const Bracket& bracket : brackets) {
        std::vector<double> inputs{bracket.range.low, bracket.range.high};
        std::vector<Verdict> verdicts{bracket.left, bracket.right};
        inputs.insert(inputs.begin() + 1, probes.begin() + first, probes.begin() + first + inner);
        verdicts.insert(verdicts.begin() + 1, found.begin() + first, found.begin() + first + inner);
        appendBrackets(finer, inputs, verdicts);
        first += inner;
    }
    return finer;
}

}  // namespace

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
    const Eigen::ArrayXXd shares = (outputs.array() <= 0).select(1e-300, outputs);
    return loss.transpose() * (shares.rowwise() / shares.colwise().sum()).matrix();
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

std::vector<Region> decisionRegions(const Predictor& predictor, const DecisionRule& rule,
                                    const std::vector<double>& grid, const Matrix& outputs) {
    // Outputs that tie up to rounding could otherwise multiply the brackets without end.
    constexpr std::size_t mostBrackets = 4000;
    const std::vector<Verdict> verdicts = rule.verdicts(outputs);
    std::vector<Bracket> brackets;
    appendBrackets(brackets, grid, verdicts);
    for (int round = 0; round < 8 && !brackets.empty() && brackets.size() < mostBrackets; ++round) {
        brackets = narrowed(brackets, predictor, rule);
    }
    std::vector<Region> regions{{{grid.front(), grid.back()}, verdicts.front()}};
    for (const Bracket& bracket : brackets) {
        regions.back().range.high = bracket.range.at(0.5);
        regions.push_back({{bracket.range.at(0.5), grid.back()}, bracket.right});
    }
    return regions;
}

std::vector<Region> withRejectionsJoined(const std::vector<Region>& regions) {
    std::vector<Region> joined;
    for (const Region& region : regions) {
        if (region.verdict.rejected && !joined.empty() && joined.back().verdict.rejected) {
            joined.back().range.high = region.range.high;
        } else {
            joined.push_back(region);
        }
    }
    return joined;
}

Confusion confusionOver(std::vector<Region> regions, const Problem& problem) {
    regions.front().range.low = -std::numeric_limits<double>::infinity();
    regions.back().range.high = std::numeric_limits<double>::infinity();
    const Matrix none = Matrix::Zero(problem.classCount(), problem.classCount());
    Confusion confusion{none, none};
    for (const Region& region : regions) {
        if (region.verdict.decided >= 0) {
            (region.verdict.rejected ? confusion.rejected : confusion.accepted).col(region.verdict.decided) +=
                problem.jointMass(region.range);
        }
    }
    return confusion;
}

}  // namespace plab
