#include "core/analysis/class_matching.h"

#include <numeric>

namespace plab {
namespace {

/// Swaps the outputs of two classes for as long as that gains, given how often each output is largest in each
/// class.
void improveBySwaps(std::vector<int>& outputOfClass, const Matrix& agreement) {
    for (bool hasGained = true; hasGained;) {
        hasGained = false;
        for (Index a = 0; a < agreement.cols(); ++a) {
            for (Index b = 0; b < a; ++b) {
                const double now = agreement(outputOfClass[a], a) + agreement(outputOfClass[b], b);
                if (agreement(outputOfClass[b], a) + agreement(outputOfClass[a], b) > now) {
                    std::swap(outputOfClass[a], outputOfClass[b]);
                    hasGained = true;
                }
            }
        }
    }
}

/// Pairs outputs with classes, beginning with the pair that agrees most.
std::vector<int> greedyMatching(Matrix agreement) {
    std::vector<int> outputOfClass(agreement.cols());
    for (Index paired = 0; paired < agreement.cols(); ++paired) {
        Index output = 0;
        Index c = 0;
        agreement.maxCoeff(&output, &c);
        outputOfClass[c] = static_cast<int>(output);
        agreement.row(output).setConstant(-1);
        agreement.col(c).setConstant(-1);
    }
    return outputOfClass;
}

}  // namespace

std::optional<ClassMatching> farBetterMatching(const Matrix& outputs, const WeightedPoints& points,
                                               Index rows) {
    constexpr double leastGain = 0.03;
    constexpr double leastFactor = 1.5;  // For the right decisions of the classes that move
    constexpr double standardErrors = 3;
    Matrix agreement = Matrix::Zero(outputs.rows(), outputs.rows());
    for (Index n = 0; n < outputs.cols(); ++n) {
        Index largest = 0;
        outputs.col(n).maxCoeff(&largest);
        agreement.row(largest) += points.weights[n] * points.targets.col(n).transpose();
    }
    std::vector<int> outputOfClass = greedyMatching(agreement);
    improveBySwaps(outputOfClass, agreement);

    double before = 0;
    double after = 0;
    for (int c = 0; c < std::ssize(outputOfClass); ++c) {
        if (outputOfClass[c] != c) {
            before += agreement(c, c);
            after += agreement(outputOfClass[c], c);
        }
    }
    const double chance =
        rows == 0 ? 0 : standardErrors * std::sqrt((before + after) / static_cast<double>(rows));
    if (after - before < std::max(leastGain, chance) || after < leastFactor * before) {
        return std::nullopt;
    }
    const double errorAsGiven = 1 - agreement.trace();
    return ClassMatching{outputOfClass, errorAsGiven, std::max(0.0, errorAsGiven - (after - before))};
}

}  // namespace plab
