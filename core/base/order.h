#pragma once

#include "core/base/matrix.h"

namespace plab {

/// Returns the places of the values from the least to the largest. Any NaN comes last.
std::vector<Index> increasingOrder(const Array& values);

}  // namespace plab
