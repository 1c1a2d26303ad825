#pragma once

#include <functional>
#include <memory>

#include "core/problem/quadrature.h"
#include "core/problem/teaching.h"

namespace plab {

/// Anything that maps D × N inputs to M × N outputs: a network, or Bayes' rule itself.
using Predictor = std::function<Matrix(const Matrix& inputs)>;

/// What networks are judged against: a problem with the points that its scores are integrated over, or for a
/// table, which has no known problem, its held-out rows with their 0/1 targets.
struct Truth {
    /// With `outputSets`, each output's truth is the sum of the posteriors in its set (eq. 2.15).
    explicit Truth(std::vector<ClassSpec> classes, std::vector<std::vector<int>> outputSets = {})
        : problem(std::move(classes)),
          quadrature(*problem),
          sets(std::move(outputSets)),
          priors(problem->priors()) {
        quadrature.points.targets = asOutputs(quadrature.points.targets);
    }
    /// The rows' targets are 1 of M.
    Truth(WeightedPoints rows, std::vector<std::vector<int>> outputSets)
        : quadrature(std::move(rows)),
          sets(std::move(outputSets)),
          priors(quadrature.points.targets * quadrature.points.weights.matrix()),
          rowCount(static_cast<int>(quadrature.points.weights.size())) {
        quadrature.points.targets = asOutputs(quadrature.points.targets);
    }

    Matrix asOutputs(const Matrix& posteriors) const {
        return sets.empty() ? posteriors : membership(sets, priors.size()) * posteriors;
    }

    /// The true outputs, given all inputs or only one; empty for a table. It must not outlive this object.
    Predictor predictor(std::optional<int> onlyInput = {}) const {
        if (!problem) {
            return {};
        }
        if (!onlyInput || problem->inputCount() == 1) {
            return [this](const Matrix& inputs) { return asOutputs(problem->at(inputs).posteriors); };
        }
        return [this, row = *onlyInput, alone = Problem(marginal(problem->classes(), *onlyInput))](
                   const Matrix& inputs) { return asOutputs(alone.at(inputs.row(row)).posteriors); };
    }
    /// Those outputs at the quadrature's points.
    Matrix targets(std::optional<int> onlyInput) const {
        return onlyInput && problem ? predictor(onlyInput)(quadrature.points.inputs)
                                    : quadrature.points.targets;
    }

    std::optional<Problem> problem;
    Quadrature quadrature;
    std::vector<std::vector<int>> sets;
    Vector priors;
    int rowCount = 0;  ///< That scores are means over; 0 if they are exact
};

using TruthPtr = std::shared_ptr<const Truth>;

}  // namespace plab
