#pragma once

#include "core/networks/trainer.h"

#include <functional>

namespace plab {

/// A trainer that `make` builds on all but this proportion of the data. At each tick its network is tried on
/// the rest, and the best so far is kept. If either part would be empty, it is simply a trainer on all the
/// data.
std::unique_ptr<Trainer> stoppingEarly(double proportion, TrainingSetPtr data,
                                       const std::function<std::unique_ptr<Trainer>(TrainingSetPtr)>& make);

}  // namespace plab
