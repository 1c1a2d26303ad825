#pragma once

#include <functional>
#include <memory>

#include "core/problem/quadrature.h"

namespace plab {

/// Anything that maps D × N inputs to M × N outputs: a network, or Bayes' rule itself.
using Predictor = std::function<Matrix(const Matrix& inputs)>;

/// A problem with the points that its scores are integrated over.
struct Truth {
    explicit Truth(std::vector<ClassSpec> classes) : problem(std::move(classes)), quadrature(problem) {}

    /// The true posteriors. It must not outlive this object.
    Predictor predictor() const {
        return [this](const Matrix& inputs) { return problem.at(inputs).posteriors; };
    }

    Problem problem;
    Quadrature quadrature;
};

using TruthPtr = std::shared_ptr<const Truth>;

}  // namespace plab
