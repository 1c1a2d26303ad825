#pragma once

#include "core/io/documents/json/setup_json.h"

namespace plab {

/// Writes every field. The paths of tables start from `folder`, if one is given.
Json toJson(const DocumentContents& whole, const std::string& folder = {});
/// Returns the same for a file that is written, with the copies of files that the document carries inside it.
Json toJsonWithFiles(const DocumentContents& whole, const std::string& folder);

/// A field left out takes its default. The result is valid; anything else throws an InputError.
DocumentContents fromJson(const Json& document, const TableContext& context = {});

}  // namespace plab
