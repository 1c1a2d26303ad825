#pragma once

#include <string>
#include <vector>

#include "core/base/matrix.h"
#include "core/problem/labelled_rows.h"
#include "core/tables/table.h"

namespace plab {

struct Points {
    Matrix values;                     ///< D × N, with NaN for a missing value
    std::vector<InputColumn> columns;  ///< With any levels that are new
};

/// The inputs in a table of points. They are the columns with these names, or with the names x, or x1, x2 and
/// so on; or else the only D columns of numbers. A table without a header that has `width` columns, as the
/// training table has, holds them at the same `places`.
Points pointsIn(const Table& table, std::vector<InputColumn> inputs, const std::vector<int>& places = {},
                int width = 0);

/// For inputs that are all numbers.
std::vector<InputColumn> columnsOfNumbers(const std::vector<std::string>& names);

/// "x", or "x1", "x2" and so on.
std::vector<std::string> plainInputNames(int inputs);

}  // namespace plab
