#pragma once

#include <optional>
#include <string_view>

#include "core/tables/parsing/layout.h"

namespace plab {

/// The columns that the header of Weka's ARFF declares, and where its data start. Nothing for any other text.
std::optional<TableLayout> arffLayout(std::string_view text);

}  // namespace plab
