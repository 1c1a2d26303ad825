#pragma once

#include "core/experiment/training_spec.h"

namespace plab {

/// Along the timeline it gains members, each trained to its end. The first has the initial weights of the
/// network that they are all like.
std::unique_ptr<Trainer> makeEnsembleTrainer(const TrainingSpec& spec, TrainingSetPtr data);

}  // namespace plab
