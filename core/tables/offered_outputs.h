#pragma once

#include "core/tables/table_data.h"

namespace plab {

/// By class, the columns whose names and values look like a model's probabilities: one for each class, or for
/// all but one. Empty if there are no such columns.
std::map<std::string, std::string> offeredOutputs(const Table& table, const TableData& data);

}  // namespace plab
