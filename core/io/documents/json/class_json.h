#pragma once

#include "core/experiment/experiment.h"
#include "core/io/text/json.h"

namespace plab {

/// Adds the class to the experiment, and its likelihood to its known problem.
void readClass(const Json& object, Experiment& experiment);
Json classesJson(const Experiment& experiment);

}  // namespace plab
