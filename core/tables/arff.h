#pragma once

#include "core/tables/layout.h"

#include <optional>
#include <string_view>

namespace plab {

/// The columns that the header of Weka's ARFF declares, and where its data start. Nothing for any other text.
std::optional<TableLayout> arffLayout(std::string_view text);

}  // namespace plab
