#pragma once

#include "core/io/documents/json/table_json.h"

namespace plab {

/// Changes the fields of a document as `withAssignments` describes, but leaves checking them to its reader.
void assignAll(Json& document, const std::vector<Assignment>& assignments, TableReader& tables);

}  // namespace plab
