#include "core/problem/expected_targets.h"

namespace plab {
namespace {

/// Each class keeps 1 − share, and the others divide the rest equally.
Matrix leaking(double proportion, Index count) {
    Matrix mixing = Matrix::Constant(count, count, proportion / static_cast<double>(count - 1));
    mixing.diagonal().setConstant(1 - proportion);
    return mixing;
}

}  // namespace

Matrix membership(const std::vector<std::vector<int>>& sets, Index classCount) {
    if (sets.empty()) {
        return Matrix::Identity(classCount, classCount);
    }
    Matrix holds = Matrix::Zero(std::ssize(sets), classCount);
    for (Index k = 0; k < holds.rows(); ++k) {
        for (const int member : sets[k]) {
            holds(k, member) = 1;
        }
    }
    return holds;
}

Matrix targetCodes(const DataSpec& spec) {
    return membership(spec.outputSets, std::ssize(spec.counts)) *
           leaking(spec.smoothing, std::ssize(spec.counts));
}

Matrix labelChances(const DataSpec& spec) {
    Matrix chances = leaking(spec.labelNoise, std::ssize(spec.counts));
    for (Index c = 0; const std::vector<double>& row : spec.noiseByClass) {
        chances.col(c) = toPoints(row).transpose();
        chances.col(c) /= chances.col(c).sum();
        ++c;
    }
    return chances;
}

ExpectedTargets::ExpectedTargets(const DataSpec& spec)
    : problem_(std::get<KnownProblem>(spec.source), {spec.counts.begin(), spec.counts.end()}),
      noise_(labelChances(spec)),
      codes_(targetCodes(spec)),
      extraCopies_(spec.repeatConfused),
      keep_(spec.keep) {}

Matrix ExpectedTargets::labelPosteriors(const Matrix& inputs) const {
    return noise_ * problem_.at(inputs).posteriors;
}

Matrix ExpectedTargets::taught(const Matrix& inputs) const {
    Matrix labels = labelPosteriors(inputs);
    for (Index n = 0; n < labels.cols(); ++n) {
        labels(likeliestLabel(labels, n), n) /= 1 + extraCopies_;
        labels.col(n) /= keep_.holds(inputs, n) ? labels.col(n).sum() : std::nan("");
    }
    return codes_ * labels;
}

Index likeliestLabel(const Matrix& labelPosteriors, Index pattern) {
    const auto column = labelPosteriors.col(pattern);
    return std::max_element(column.begin(), column.end()) - column.begin();
}

}  // namespace plab
