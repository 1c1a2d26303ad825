#pragma once

#include "core/tables/table_data.h"

namespace plab {

/// Fills in what plots need. The medians and extents of a large table come from 20,000 of its rows.
void describeInputs(TableData& data, Rules rules, const Checkpoint& checkpoint);

}  // namespace plab
