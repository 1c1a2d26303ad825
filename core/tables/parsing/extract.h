#pragma once

#include <set>
#include <string>

#include "core/tables/parsing/table.h"

namespace plab {

/// These columns alone, as plain CSV for `parseExtract`. A header comes first, and rows keep their lines as
/// far as that allows. With `keepsPlaces`, or without a header, the other columns stay as empty ones. The
/// cells of `labels` keep their spelling.
std::string extractOf(const Table& table, const std::set<int>& columns, const std::set<int>& labels,
                      bool keepsPlaces);

}  // namespace plab
