#include "core/analysis/prediction_sets.h"

#include "core/analysis/measures.h"
#include "core/base/order.h"

namespace plab {

PredictionSets PredictionSets::covering(double target, const Matrix& outputs, const WeightedPoints& samples) {
    constexpr double rounding = 1e-12;
    PredictionSets sets{target};
    if (!(samples.weights.sum() > 0)) {
        return sets;
    }
    // The next input counts as one more sample, and may be the hardest of all. With n equal weights the
    // threshold is then the ⌊(n + 1)(1 − target)⌋th least probability of a true class.
    const double next = samples.weights.maxCoeff();
    const double allowed = (1 - target) * (samples.weights.sum() + next) + rounding;
    const Array ofTrueClass = asProbabilities(outputs).cwiseProduct(samples.targets).colwise().sum();
    double missed = next;
    for (const Index n : increasingOrder(ofTrueClass)) {
        if (missed > allowed) {
            break;
        }
        sets.threshold = ofTrueClass[n];
        missed += samples.weights[n];
    }
    return sets;
}

Matrix PredictionSets::of(const Matrix& outputs) const {
    // Outputs that tie, as a k-NN's do, may differ in their last digit once they are scaled.
    constexpr double rounding = 1e-12;
    return (asProbabilities(outputs).array() >= threshold * (1 - rounding)).cast<double>();
}

Array PredictionSets::coverageAt(const Matrix& outputs, const Matrix& posteriors) const {
    return of(outputs).cwiseProduct(posteriors).colwise().sum();
}

std::vector<Verdict> asVerdicts(const Eigen::Array<bool, Eigen::Dynamic, 1>& answers) {
    std::vector<Verdict> verdicts(answers.size());
    std::ranges::transform(answers, verdicts.begin(), [](bool isYes) { return Verdict{isYes ? 1 : 0}; });
    return verdicts;
}

void addSetScores(Scores& scores, const PredictionSets& sets, const SetsUnderTest& tested,
                  const Integration& integration) {
    const Matrix members = sets.of(tested.outputs);
    double coverage = 0;
    double size = 0;
    for (Index c = 0; c < members.rows(); ++c) {
        const auto holdsClass = [c](const Matrix& all) {
            return asVerdicts(all.row(c).transpose().array() > 0);
        };
        const Decider decide = [&](const Matrix& inputs) {
            return holdsClass(sets.of(tested.predictor(inputs)));
        };
        const Vector held = integration.confusion(decide, holdsClass(members)).accepted.col(1);
        coverage += held[c];
        size += held.sum();
    }
    scores.coverage = coverage;
    scores.setSize = size;
    if (tested.knowsTruth) {
        const auto fallsShort = [&sets](const Matrix& outputs, const Matrix& posteriors) {
            constexpr double rounding = 1e-12;
            return asVerdicts(sets.coverageAt(outputs, posteriors) <
                              sets.target - undercoverageMargin - rounding);
        };
        const Decider decide = [&](const Matrix& inputs) {
            return fallsShort(tested.predictor(inputs), tested.truth(inputs));
        };
        scores.undercovered =
            integration.confusion(decide, fallsShort(tested.outputs, integration.points.targets))
                .accepted.col(1)
                .sum();
    }
}

}  // namespace plab
