#pragma once

#include "core/networks/combination/combination_options.h"
#include "core/networks/trainer.h"

namespace plab {

/// `outputs` holds each member's, M × N. Products take them as probabilities, and sum to one.
Matrix combined(const std::vector<Matrix>& outputs, CombiningRule rule, const Vector& trainingFrequencies);

Snapshot combinedSnapshot(const std::vector<Snapshot>& members, CombiningRule rule,
                          const Vector& trainingFrequencies);

}  // namespace plab
