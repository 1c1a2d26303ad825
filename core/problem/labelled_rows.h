#pragma once

#include <cstdint>
#include <vector>

#include "core/base/matrix.h"

namespace plab {

/// Rows of a table, each with its class.
struct LabelledRows {
    Matrix inputs;  ///< D × N
    std::vector<std::uint8_t> labels;
    std::vector<int> lines;   ///< In their file
    std::vector<int> counts;  ///< Of each class

    Index size() const { return inputs.cols(); }
    bool operator==(const LabelledRows& other) const {
        return labels == other.labels && counts == other.counts && inputs.rows() == other.inputs.rows() &&
               inputs == other.inputs;
    }
};

}  // namespace plab
