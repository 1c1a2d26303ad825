#pragma once

#include <deque>
#include <string_view>
#include <vector>

#include "core/tables/parsing/records.h"

namespace plab {

/// The first few hundred rows of a text under one separator, and how much they look like a table.
struct RowSample {
    RowSample(std::string_view text, char cellSeparator, int firstLine, std::string_view quotes);

    /// Whether a row has the table's width, empty cells at its end aside.
    bool isFull(const Record& row) const;

    char separator;
    std::deque<Record> rows;  ///< Without the blank ones
    int width = 1;
    int fullRows = 0;
    int usualFilled = 0;  ///< Cells of a full row that are not empty
    /// The numbers in the full rows, less the cells that another separator would have cut.
    int merit = 0;
    std::vector<bool> isNumericColumn;
};

/// Splits the text under the separator that makes the best table of it.
RowSample bestSample(std::string_view text, int firstLine, std::string_view quotes);

}  // namespace plab
