#pragma once

#include <optional>
#include <vector>

#include "core/problem/integration/integration.h"

namespace plab {

/// Another way to share a model's outputs out among the classes, and the errors of the largest output.
struct ClassMatching {
    std::vector<int> outputOfClass;
    double errorAsGiven = 0;
    double error = 0;
};

/// Returns a matching under which the outputs err far less, if there is one. `rows` is the number of labelled
/// cases that the points stand for, or 0 if their targets are exact.
std::optional<ClassMatching> farBetterMatching(const Matrix& outputs, const WeightedPoints& points,
                                               Index rows);

}  // namespace plab
