#pragma once

#include <string>
#include <vector>

#include "core/base/matrix.h"
#include "core/problem/labelled_rows.h"
#include "core/tables/parsing/table.h"

namespace plab {

struct Points {
    Matrix values;                     ///< D × N, with NaN for a missing value
    std::vector<InputColumn> columns;  ///< With any levels that are new
};

/// This says where the inputs stood in the table that was trained on.
struct InputPlaces {
    std::vector<int> columns;
    int width = 0;
    bool areNamed = true;
};

/// Returns the one among these columns that has the name, or else the first that has it in another letter
/// case.
std::optional<int> columnHeaded(const Table& table, const std::string& name, const std::vector<int>& among);

/// The inputs in a table of points. Under a header they are the columns with these names, with the
/// `otherNames`, or with the names x, or x1, x2 and so on. Only where either table has no header do they go
/// by place.
Points pointsIn(const Table& table, std::vector<InputColumn> inputs, const InputPlaces& places = {},
                const std::vector<std::string>& otherNames = {});

}  // namespace plab
