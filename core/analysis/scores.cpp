#include "core/analysis/scores.h"

#include "core/analysis/measures.h"
#include "core/analysis/plane_confusion.h"
#include "core/analysis/reliability.h"

namespace plab {
namespace {

double offDiagonalSum(Matrix joint) {
    joint.diagonal().setZero();
    return joint.sum();
}

}  // namespace

Confusion confusionOf(const Predictor& predictor, const Matrix& outputs, const Truth& truth,
                      const DecisionRule& rule) {
    if (truth.problem.inputCount() == 2) {
        return planeConfusion(predictor, outputs, truth, rule);
    }
    return confusionOver(decisionRegions(predictor, rule, toList(truth.quadrature.points.inputs), outputs),
                         truth.problem);
}

Scores score(const Predictor& raw, const Truth& truth, const DecisionRule& rule, const Correction& correction,
             std::optional<int> onlyInput) {
    const Matrix ownTruth = truth.targets(onlyInput);
    const WeightedPoints& points = truth.quadrature.points;
    const Matrix rawOutputs = raw(points.inputs);
    const Matrix outputs = correction.apply(rawOutputs);
    Scores scores{
        .posteriorRms = distanceFromTruth(outputs, ownTruth, points.bulkWeights),
        .posteriorRmsTails = distanceFromTruth(outputs, ownTruth, points.weights - points.bulkWeights),
        .squaredError = expectedSquaredError(outputs, points),
        .ece = calibrationError(outputs, points),
        .negativeShare =
            (rawOutputs.array() < 0).cast<double>().matrix().colwise().mean().dot(points.weights.matrix())};
    if (!truth.sets.empty()) {
        return scores;
    }
    const Confusion confusion = confusionOf(
        [&](const Matrix& inputs) { return correction.apply(raw(inputs)); }, outputs, truth, rule);
    const double accepted = confusion.accepted.sum();
    scores.sumDeviation = sumDeviation(rawOutputs, points.bulkWeights);
    scores.error = offDiagonalSum(confusion.all());
    scores.rejectRate = confusion.rejected.sum();
    scores.acceptedError =
        accepted > 1e-12 ? std::optional(offDiagonalSum(confusion.accepted) / accepted) : std::nullopt;
    scores.risk = confusion.all().cwiseProduct(rule.loss).sum();
    scores.logLoss = logLoss(outputs, points);
    return scores;
}

Vector meanOutputs(const Predictor& predictor, const Matrix& inputs) {
    Vector sums = Vector::Zero(predictor(inputs.leftCols(1)).rows());
    forEachBlock(inputs.cols(), [&](Index first, Index count) {
        sums += predictor(inputs.middleCols(first, count)).rowwise().sum();
    });
    return sums / static_cast<double>(inputs.cols());
}

std::optional<double> priorDivergence(const Vector& means, const Vector& frequencies) {
    double divergence = 0;
    for (Index m = 0; m < frequencies.size(); ++m) {
        divergence += frequencies[m] > 0 ? frequencies[m] * std::log(frequencies[m] / means[m]) : 0;
    }
    return std::isfinite(divergence) ? std::optional(divergence) : std::nullopt;
}

}  // namespace plab
