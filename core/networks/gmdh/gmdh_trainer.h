#pragma once

#include "core/base/random.h"
#include "core/networks/gmdh/gmdh_options.h"
#include "core/networks/trainer.h"

namespace plab {

std::unique_ptr<Trainer> makeTrainer(const GmdhOptions& options, TrainingSetPtr data, Seed seed);

}  // namespace plab
