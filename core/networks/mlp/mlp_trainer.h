#pragma once

#include "core/base/random.h"
#include "core/networks/mlp/mlp_options.h"
#include "core/networks/trainer.h"

namespace plab {

// What `makeTrainer` gives for the L-BFGS optimizer.

/// Makes a trainer for a weight prior that is set. Its models name the prior if it `isChosen` by the program.
/// It starts from the weights `start`, if there are any.
std::unique_ptr<Trainer> makeLbfgsTrainer(const MlpOptions& options, const TrainingSet& data, Seed seed,
                                          bool isChosen = false, const Vector& start = {});
/// Chooses the weight prior by cross-validation, before its first step.
std::unique_ptr<Trainer> makeSelfTuningTrainer(const MlpOptions& options, TrainingSetPtr data, Seed seed);

}  // namespace plab
