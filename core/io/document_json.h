#pragma once

#include "core/experiment/experiment.h"
#include "core/io/json.h"

namespace plab {

inline constexpr const char* formatName = "posteriorlab";
inline constexpr int formatVersion = 1;

/// Writes every field.
Json toJson(const Experiment& experiment);

/// A field left out takes its default. The result is valid; anything else throws an InputError.
Experiment fromJson(const Json& document);

}  // namespace plab
