#pragma once

#include "core/experiment/experiment.h"

namespace plab {

/// What the earlier one has that the present one has not, in a few words each, such as "Samples 3,000".
std::vector<std::string> differencesOf(Experiment earlier, Experiment now);

}  // namespace plab
