#pragma once

#include "core/base/checks.h"
#include "core/experiment/experiment.h"

namespace plab {

/// Throws an InputError that names the first field at fault, its value and what is allowed.
/// Everything downstream assumes an experiment that has passed.
void validate(const Experiment& experiment);

}  // namespace plab
