#pragma once

#include "core/tables/parsing/layout.h"

#include <optional>

namespace plab {

/// Orange's three header lines: the names, the types, and the roles. Nothing for any other text.
std::optional<TableLayout> orangeLayout(std::string_view text, const ReadingOptions& options);

}  // namespace plab
