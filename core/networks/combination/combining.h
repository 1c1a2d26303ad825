#pragma once

#include "core/networks/combination/combination_options.h"
#include "core/networks/trainer.h"
#include "core/networks/wrappers/recalibrated_options.h"

namespace plab {

/// `outputs` holds each member's, M × N. Products take them as probabilities, and sum to one.
Matrix combined(const std::vector<Matrix>& outputs, CombiningRule rule, const Vector& trainingFrequencies);

Snapshot combinedSnapshot(const std::vector<Snapshot>& members, CombiningRule rule,
                          const Vector& trainingFrequencies);

/// The member, under a calibrator that is fitted on these points. `priors` are those of the inputs that it
/// will be scored on, and may be relative.
Snapshot recalibratedSnapshot(const Snapshot& member, const CalibratorKind& kind,
                              const WeightedPoints& heldOut, const Vector& priors);

}  // namespace plab
