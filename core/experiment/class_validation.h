#pragma once

#include "core/experiment/experiment.h"

namespace plab {

// The parts of `validate` that concern where the classes come from.

void checkClasses(const std::vector<ClassSpec>& classes);
void checkTable(const Experiment& experiment);

}  // namespace plab
