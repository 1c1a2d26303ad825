#pragma once

#include "core/experiment/experiment.h"
#include "core/io/json.h"
#include "core/io/table_json.h"

namespace plab {

inline constexpr const char* formatName = "posteriorlab";
inline constexpr int formatVersion = 1;

/// Writes every field. The paths of a table start from `folder`, if one is given.
Json toJson(const Experiment& experiment, const std::string& folder = {});

/// A field left out takes its default. The result is valid; anything else throws an InputError.
Experiment fromJson(const Json& document, const TableContext& context = {});

}  // namespace plab
