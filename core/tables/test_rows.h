#pragma once

#include "core/tables/table_data.h"

namespace plab {

/// Its columns go by name, or where either table has no header, by place.
void addTestRows(TableData& data, const Table& table, const Table& test);

}  // namespace plab
