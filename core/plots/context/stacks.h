#pragma once

#include <algorithm>

#include "core/base/text.h"

namespace plab {

inline constexpr const char* scoreTableId = "score-table";
inline constexpr const char* sweepPlotId = "sweep";

/// The ids in a stack such as "likelihoods/cost+sum", in which / starts a row and + adds to one.
inline std::vector<std::vector<std::string>> rowsOfStack(const std::string& stack) {
    std::vector<std::vector<std::string>> rows;
    for (const std::string& row : split(stack, '/')) {
        rows.push_back(split(row, '+'));
    }
    return rows;
}

inline bool isCustomStack(const std::string& id) {
    return id.find_first_of("/+") != std::string::npos;
}

inline bool stackHas(const std::string& stack, const std::string& id) {
    return std::ranges::any_of(rowsOfStack(stack),
                               [&id](const auto& row) { return std::ranges::count(row, id) > 0; });
}

inline bool hasCurvesAlongSlice(const std::string& stack) {
    return stackHas(stack, "slice") || stackHas(stack, "slice-sum");
}

}  // namespace plab
