#pragma once

#include <memory>
#include <optional>

#include "core/problem/error_bounds.h"
#include "core/problem/expected_targets.h"
#include "core/problem/input_space.h"
#include "core/problem/integration/integration.h"

namespace plab {

/// What networks are judged against: a problem with the points that its scores are integrated over, or for a
/// table, which has no known problem, its held-out rows with their 0/1 targets.
struct Truth {
    /// With `outputSets`, each output's truth is the sum of the posteriors in its set (eq. 2.15).
    explicit Truth(Problem known, std::vector<std::vector<int>> outputSets = {},
                   const ProgressCallback& onProgress = neverCancel)
        : problem(std::move(known)),
          sets(std::move(outputSets)),
          priors(problem->priors()),
          integration(forOutputs(integrationOf(*problem, onProgress))),
          bounds(errorBounds(*problem)) {}

    /// The rows' targets are 1 of M.
    Truth(WeightedPoints rows, std::vector<std::vector<int>> outputSets)
        : sets(std::move(outputSets)),
          priors(rows.targets * rows.weights.matrix()),
          rowCount(static_cast<int>(rows.weights.size())),
          integration(forOutputs(std::make_unique<Integration>(std::move(rows)))) {}

    const WeightedPoints& points() const { return integration->points; }

    /// NaN throughout where the problem is not known.
    BayesRule at(const Matrix& inputs) const {
        if (problem) {
            return problem->at(inputs);
        }
        const Matrix unknown = Matrix::Constant(priors.size(), inputs.cols(), std::nan(""));
        return {unknown, unknown.row(0), unknown};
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
        return [this, row = *onlyInput, alone = Problem(problem->marginal(*onlyInput), toList(priors))](
                   const Matrix& inputs) { return asOutputs(alone.at(inputs.row(row)).posteriors); };
    }

    /// Those outputs at its points, or a table's targets.
    Matrix targets(std::optional<int> onlyInput) const {
        return onlyInput && problem ? predictor(onlyInput)(points().inputs) : points().targets;
    }

    std::optional<Problem> problem;
    std::vector<std::vector<int>> sets;
    Vector priors;
    int rowCount = 0;  ///< That scores are means over; 0 if they are exact
    std::shared_ptr<const Integration> integration;
    std::optional<ErrorBounds> bounds;

private:
    std::unique_ptr<Integration> forOutputs(std::unique_ptr<Integration> method) const {
        method->points.targets = asOutputs(method->points.targets);
        return method;
    }
};

using TruthPtr = std::shared_ptr<const Truth>;

}  // namespace plab
