#pragma once

#include <functional>
#include <memory>

#include "core/problem/quadrature.h"
#include "core/problem/teaching.h"

namespace plab {

/// Anything that maps D × N inputs to M × N outputs: a network, or Bayes' rule itself.
using Predictor = std::function<Matrix(const Matrix& inputs)>;

/// A problem with the points that its scores are integrated over.
struct Truth {
    /// With `outputSets`, each output's truth is the sum of the posteriors in its set (eq. 2.15).
    explicit Truth(std::vector<ClassSpec> classes, std::vector<std::vector<int>> outputSets = {})
        : problem(std::move(classes)), quadrature(problem), sets(std::move(outputSets)) {
        quadrature.points.targets = asOutputs(quadrature.points.targets);
    }

    Matrix asOutputs(const Matrix& posteriors) const {
        return sets.empty() ? posteriors : membership(sets, problem.classCount()) * posteriors;
    }

    /// The true outputs, given all inputs or only one. It must not outlive this object.
    Predictor predictor(std::optional<int> onlyInput = {}) const {
        if (!onlyInput || problem.inputCount() == 1) {
            return [this](const Matrix& inputs) { return asOutputs(problem.at(inputs).posteriors); };
        }
        return [this, row = *onlyInput, alone = Problem(marginal(problem.classes(), *onlyInput))](
                   const Matrix& inputs) { return asOutputs(alone.at(inputs.row(row)).posteriors); };
    }

    /// Those outputs at the quadrature's points.
    Matrix targets(std::optional<int> onlyInput) const {
        return onlyInput ? predictor(onlyInput)(quadrature.points.inputs) : quadrature.points.targets;
    }

    Problem problem;
    Quadrature quadrature;
    std::vector<std::vector<int>> sets;
};

using TruthPtr = std::shared_ptr<const Truth>;

}  // namespace plab
