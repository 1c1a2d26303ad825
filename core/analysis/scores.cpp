#include "core/analysis/scores.h"

#include "core/analysis/measures.h"
#include "core/analysis/reliability.h"

namespace plab {
namespace {

double offDiagonalSum(Matrix joint) {
    joint.diagonal().setZero();
    return joint.sum();
}

}  // namespace

Scores score(const Predictor& predictor, const Truth& truth, const DecisionRule& rule) {
    const WeightedPoints& points = truth.quadrature.points;
    const Matrix outputs = predictor(points.inputs);
    const Confusion confusion =
        confusionOver(decisionRegions(predictor, rule, toList(points.inputs), outputs), truth.problem);
    const double accepted = confusion.accepted.sum();
    return {
        .posteriorRms = distanceFromTruth(outputs, points.targets, points.bulkWeights),
        .posteriorRmsTails = distanceFromTruth(outputs, points.targets, points.weights - points.bulkWeights),
        .sumDeviation = sumDeviation(outputs, points.bulkWeights),
        .error = offDiagonalSum(confusion.all()),
        .rejectRate = confusion.rejected.sum(),
        .acceptedError =
            accepted > 1e-12 ? std::optional(offDiagonalSum(confusion.accepted) / accepted) : std::nullopt,
        .risk = confusion.all().cwiseProduct(rule.loss).sum(),
        .squaredError = expectedSquaredError(outputs, points),
        .ece = calibrationError(outputs, points),
        .logLoss = logLoss(outputs, points),
    };
}

std::optional<double> priorDivergence(const Predictor& predictor, const TrainingSet& data) {
    Vector means = Vector::Zero(data.outputCount());
    forEachBlock(data.size(), [&](Index first, Index count) {
        means += predictor(data.inputs.middleCols(first, count)).rowwise().sum();
    });
    means /= static_cast<double>(data.size());
    const Vector frequencies = data.classFrequencies();
    double divergence = 0;
    for (Index m = 0; m < frequencies.size(); ++m) {
        divergence += frequencies[m] > 0 ? frequencies[m] * std::log(frequencies[m] / means[m]) : 0;
    }
    return std::isfinite(divergence) ? std::optional(divergence) : std::nullopt;
}

}  // namespace plab
