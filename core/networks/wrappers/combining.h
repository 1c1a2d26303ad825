#pragma once

#include "core/networks/trainer.h"
#include "core/networks/wrappers/bayesian_options.h"
#include "core/networks/wrappers/combination_options.h"
#include "core/networks/wrappers/recalibrated_options.h"

namespace plab {

/// `outputs` holds each member's, M × N. Products take them as probabilities, and sum to one.
Matrix combined(const std::vector<Matrix>& outputs, CombiningRule rule, const Vector& trainingFrequencies);

}  // namespace plab
