#pragma once

#include "core/experiment/checks.h"
#include "core/experiment/experiment.h"

namespace plab {

/// Throws an InputError that names the first field at fault, its value and what is allowed.
/// Everything downstream assumes an experiment that has passed.
void validate(const Experiment& experiment);

/// Whether an axis over this range can be drawn.
bool isDrawable(Interval range);

}  // namespace plab
