#pragma once

#include "core/analysis/decision_rule.h"
#include "core/analysis/score_list.h"
#include "core/problem/training_set.h"

namespace plab {

/// Every score that is an integral against the true density: all but `priorDivergence`.
Scores score(const Predictor& predictor, const Truth& truth, const DecisionRule& rule);

/// Eq. 4.1: Σ frequency × log(frequency / mean output), over the training set. It does not exist if
/// a class that occurs has a mean output of 0 or less.
std::optional<double> priorDivergence(const Predictor& predictor, const TrainingSet& data);

}  // namespace plab
