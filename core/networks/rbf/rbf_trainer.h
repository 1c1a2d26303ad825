#pragma once

#include "core/base/random.h"
#include "core/networks/rbf/rbf_options.h"
#include "core/networks/trainer.h"

namespace plab {

std::unique_ptr<Trainer> makeTrainer(const RbfOptions& options, TrainingSetPtr data, Seed seed);

}  // namespace plab
