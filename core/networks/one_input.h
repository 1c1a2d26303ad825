#pragma once

#include "core/networks/trainer.h"

namespace plab {

/// A trainer that `make` builds on one input of the data. Its models take every input, and ignore the others.
std::unique_ptr<Trainer> seeingOneInput(int input, const TrainingSet& data,
                                        const std::function<std::unique_ptr<Trainer>(TrainingSetPtr)>& make);

}  // namespace plab
