#include "core/problem/training_set.h"

namespace plab {

Standardiser Standardiser::of(const Matrix& inputs) {
    const Vector centre = inputs.rowwise().mean();
    Array spread = (inputs.colwise() - centre).array().square().rowwise().mean().sqrt();
    for (Index d = 0; d < spread.size(); ++d) {
        if (spread[d] < 1e-140) {  // The squares of tiny values underflow
            spread[d] = (inputs.row(d).array() - centre[d]).matrix().stableNorm() / std::sqrt(inputs.cols());
        }
    }
    return {centre, (spread > 0).select(spread, 1)};
}

Matrix Standardiser::apply(const Matrix& inputs) const {
    // Saturating far beyond any data keeps every later product finite.
    constexpr double farthest = 1e100;
    return ((inputs.colwise() - mean).array().colwise() / deviation.array()).min(farthest).max(-farthest);
}

TrainingSet::TrainingSet(Matrix patterns, std::vector<std::uint8_t> classOfPattern, Matrix targetsOfClass)
    : inputs(std::move(patterns)),
      labels(std::move(classOfPattern)),
      targetCodes(std::move(targetsOfClass)),
      standardiser(Standardiser::of(inputs)),
      standardInputs(standardiser.apply(inputs)),
      frequencies_(Vector::Zero(targetCodes.cols())) {
    for (const std::uint8_t label : labels) {
        frequencies_[label] += 1;
    }
    frequencies_ /= static_cast<double>(size());
}

Matrix TrainingSet::targets(Index first, Index count) const {
    Matrix desired(outputCount(), count);
    for (Index n = 0; n < count; ++n) {
        desired.col(n) = targetCodes.col(labels[first + n]);
    }
    return desired;
}

}  // namespace plab
