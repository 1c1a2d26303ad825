#pragma once

#include "core/networks/combination/combination_options.h"
#include "core/networks/trainer.h"

namespace plab {

/// `outputs` holds each member's, M × N. Products take them as probabilities, and sum to one.
Matrix combined(const std::vector<Matrix>& outputs, CombiningRule rule, const Vector& trainingFrequencies);

/// Trains its own copies of the members, tick by tick. They are the same as the originals, since
/// training is a function of a spec, and so a combination need not wait on other threads.
std::unique_ptr<Trainer> makeCombinationTrainer(CombiningRule rule,
                                                std::vector<std::unique_ptr<Trainer>> members,
                                                const TrainingSet& data);

}  // namespace plab
