#pragma once

#include "core/tables/table_data.h"

namespace plab {

/// Fills in what plots need. The medians and extents of a large table come from 20,000 of its rows.
void describeInputs(TableData& data, const ProgressCallback& onProgress);

/// The two inputs of the highest rank whose classes lie furthest apart.
std::array<int, 2> bestPairOf(const TableData& data, const std::vector<int>& ranks);

}  // namespace plab
