#pragma once

#include <string>
#include <vector>
#include "core/base/matrix.h"

namespace plab {

/// The inputs in a CSV file, D × N: the columns headed x, or x1 and x2, or else exactly D columns with or
/// without a header. Throws an InputError that gives the line of anything else.
Matrix parsePoints(std::string_view text, int inputs);
Matrix loadPoints(const std::string& path, int inputs);

/// "x", or "x1" and "x2".
std::vector<std::string> inputNames(int inputs);

}  // namespace plab
