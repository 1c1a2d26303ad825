#pragma once

#include "core/networks/trainer.h"

namespace plab {

/// A trainer that `make` builds on some inputs of the data. Its models take every input, and ignore the
/// others.
std::unique_ptr<Trainer> seeingSomeInputs(
    const std::vector<int>& seen, const TrainingSet& data,
    const std::function<std::unique_ptr<Trainer>(TrainingSetPtr)>& make);

}  // namespace plab
