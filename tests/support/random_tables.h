#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "core/base/matrix.h"

namespace plab::testing {

/// A table written in a random dialect, and what it holds.
struct WrittenTable {
    std::string bytes;
    std::string encoding = "auto";  ///< As its user would have to set it
    int rows = 0;
    Matrix inputs;  ///< Of the rows without a missing value
    std::vector<std::string> labels;
};

WrittenTable randomTable(std::uint32_t seed);

}  // namespace plab::testing
