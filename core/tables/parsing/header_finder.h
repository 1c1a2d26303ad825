#pragma once

#include "core/tables/parsing/layout.h"
#include "core/tables/parsing/sample.h"

namespace plab {

/// Walks down past titles and comments to the header, or to the first row of data, and notes both in
/// `layout`.
void findHeader(const RowSample& sample, const ReadingOptions& options, TableLayout& layout);

}  // namespace plab
