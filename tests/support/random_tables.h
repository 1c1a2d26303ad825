#pragma once

#include "core/base/matrix.h"

#include <cstdint>
#include <string>
#include <vector>

namespace plab::testing {

/// A table written in a random dialect, and what it holds.
struct WrittenTable {
    std::string bytes;
    int rows = 0;
    Matrix inputs;  ///< Of the rows without a missing value
    std::vector<std::string> labels;
};

WrittenTable randomTable(std::uint32_t seed);

}  // namespace plab::testing
