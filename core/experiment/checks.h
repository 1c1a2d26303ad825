#pragma once

#include <string>
#include "core/base/interval.h"
#include "core/base/limits.h"

namespace plab {

// Checks of one field. Each throws an InputError that names it.

void checkRange(const std::string& field, double value, Interval allowed);

/// One line of text that every export can hold.
void checkLine(const std::string& field, const std::string& text, int longest = limits::nameLength);

}  // namespace plab
