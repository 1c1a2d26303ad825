#pragma once

#include "core/problem/problem.h"

namespace plab {

/// Throws an InputError if the truth of a problem would take over a minute. The estimate counts operations at
/// the speed of one core of a laptop, so that every machine accepts the same problems.
void checkEffort(const Problem& problem);

}  // namespace plab
