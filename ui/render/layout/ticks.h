#pragma once

#include "core/figure/figure.h"

namespace plab {

/// An axis's own ticks, or round numbers about `spacing` pixels apart on an axis `pixels` long.
std::vector<Tick> ticksFor(const Axis& axis, double pixels, double spacing);

}  // namespace plab
