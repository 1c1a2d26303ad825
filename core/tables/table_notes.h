#pragma once

#include "core/tables/table_data.h"

namespace plab {

// What a user should know of a table before trusting its scores.

void addNotes(TableData& data, const Table& table, const ProgressCallback& onProgress);

std::string filledNote(std::int64_t cells);
/// Returns a note on the levels that other rows add to the training table's, or nothing if they add none.
std::string newLevelsNote(const std::vector<InputColumn>& trained, const std::vector<InputColumn>& other);

}  // namespace plab
