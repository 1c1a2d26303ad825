#pragma once

#include "core/base/random.h"
#include "core/networks/mlp/mlp_options.h"
#include "core/networks/trainer.h"

namespace plab {

std::unique_ptr<Trainer> makeTrainer(const MlpOptions& options, TrainingSetPtr data, Seed seed);

}  // namespace plab
