#pragma once

#include <algorithm>

#include "core/problem/training_set.h"

namespace plab::testing {

/// Returns the second class's part of the k votes at a standardised point. It measures every sample, and
/// shares the last votes among those that tie.
inline double voteByDefinition(const TrainingSet& data, const Vector& point, Index k) {
    const Array squares = (data.standardInputs.colwise() - point).colwise().squaredNorm();
    std::vector<double> sorted = toList(squares);
    std::ranges::sort(sorted);
    const Array isSure = (squares < sorted[k - 1] * (1 - 1e-11)).cast<double>();
    const Array isTied = (squares <= sorted[k - 1] * (1 + 1e-11)).cast<double>() - isSure;
    const Array labels = data.targets(0, data.size()).row(1);
    const auto votes = static_cast<double>(k);
    return ((isSure + isTied * (votes - isSure.sum()) / isTied.sum()) * labels).sum() / votes;
}

}  // namespace plab::testing
