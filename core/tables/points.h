#pragma once

#include <string>
#include <vector>

#include "core/base/matrix.h"
#include "core/tables/table.h"

namespace plab {

/// The inputs in a table of points, D × N, with NaN for a missing value. They are the columns with these
/// names, or with the names x, or x1, x2 and so on; or else the only D columns of numbers. A table without a
/// header that has `width` columns, as the training table has, holds them at the same `places`.
Matrix pointsIn(const Table& table, const std::vector<std::string>& names,
                const std::vector<int>& places = {}, int width = 0);

/// "x", or "x1", "x2" and so on.
std::vector<std::string> plainInputNames(int inputs);

}  // namespace plab
