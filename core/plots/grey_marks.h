#pragma once

#include "core/experiment/experiment.h"
#include "core/figure/figure.h"

namespace plab {

/// Puts each class's symbol along its curve, and its name beside the curve or on its part of a map, for print
/// without colour.
void markClasses(Panel& panel, const Experiment& experiment);

}  // namespace plab
