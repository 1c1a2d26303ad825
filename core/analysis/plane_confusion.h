#pragma once

#include "core/analysis/decision_rule.h"

namespace plab {

/// The confusion of a two-input predictor, given its `outputs` at the centres of the truth's cells.
/// A cell that a boundary crosses is shared out by a lattice of points within it.
Confusion planeConfusion(const Predictor& predictor, const Matrix& outputs, const Truth& truth,
                         const DecisionRule& rule);

}  // namespace plab
