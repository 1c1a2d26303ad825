#pragma once

#include "core/base/random.h"
#include "core/networks/mlp/mlp_options.h"
#include "core/networks/trainer.h"

namespace plab {

/// What `makeTrainer` gives for the L-BFGS optimizer.
std::unique_ptr<Trainer> makeLbfgsTrainer(const MlpOptions& options, const TrainingSet& data, Seed seed);

}  // namespace plab
