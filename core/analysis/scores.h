#pragma once

#include "core/analysis/correction.h"
#include "core/analysis/decision_rule.h"
#include "core/analysis/score_list.h"
#include "core/problem/training_set.h"

namespace plab {

/// Exact, given the predictor's `outputs` at the truth's quadrature points.
Confusion confusionOf(const Predictor& predictor, const Matrix& outputs, const Truth& truth,
                      const DecisionRule& rule);

/// Every score that is an integral against the true density: all but `priorDivergence`. Those of sums
/// and signs use the raw outputs, and the others the corrected ones. Those of decisions need 1-of-M outputs.
/// The distances of a network that sees `onlyInput` are from the posteriors given that input.
/// `priors` are those that the raw outputs hold; empty for the truth's. `atPoints` may hold the raw outputs
/// at the truth's points, if they are known already.
Scores score(const Predictor& raw, const Truth& truth, const DecisionRule& rule,
             const Correction& correction = {}, std::optional<int> onlyInput = {}, const Vector& priors = {},
             Matrix atPoints = {});

Vector meanOutputs(const Predictor& predictor, const Matrix& inputs);

/// Eq. 4.1: Σ frequency × log(frequency / mean output). It does not exist if a class that occurs has a
/// mean output of 0 or less.
std::optional<double> priorDivergence(const Vector& means, const Vector& frequencies);

}  // namespace plab
