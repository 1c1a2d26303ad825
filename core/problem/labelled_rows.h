#pragma once

#include <algorithm>
#include <cstdint>
#include <string>
#include <vector>

#include "core/base/matrix.h"

namespace plab {

/// One column of a table that is in use.
struct InputColumn {
    std::string name;
    std::vector<std::string>
        levels;            ///< Of a category, whose values are places in this list; empty for numbers
    bool isGiven = false;  ///< It holds another model's outputs, which no network may see

    bool isCategory() const { return !levels.empty(); }
    /// The nearest one, since plots look between them.
    std::size_t levelAt(double value) const {
        return std::lround(std::clamp(value, 0.0, static_cast<double>(levels.size() - 1)));
    }

    bool operator==(const InputColumn&) const = default;
};

/// Inputs of numbers, named "x", or "x1", "x2" and so on.
inline std::vector<InputColumn> plainInputs(Index count) {
    std::vector<InputColumn> columns;
    for (Index d = 1; d <= count; ++d) {
        columns.push_back({count == 1 ? "x" : "x" + std::to_string(d)});
    }
    return columns;
}

/// Rows of a table, each with its class.
struct LabelledRows {
    Matrix inputs;  ///< D × N, with NaN for a gap
    std::vector<std::uint8_t> labels;
    std::vector<int> lines;   ///< In their file
    std::vector<int> counts;  ///< Of each class
    std::vector<InputColumn> columns;
    bool hasGaps = false;  ///< Here or in the rows that test what is learnt from these

    Index size() const { return inputs.cols(); }
    bool operator==(const LabelledRows& other) const {
        return labels == other.labels && counts == other.counts && inputs.rows() == other.inputs.rows() &&
               columns == other.columns && hasGaps == other.hasGaps &&
               (inputs.array() == other.inputs.array() ||
                (inputs.array().isNaN() && other.inputs.array().isNaN()))
                   .all();
    }
};

}  // namespace plab
