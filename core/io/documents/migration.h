#pragma once

#include "core/io/documents/json/table_json.h"

// All that the program knows of documents of versions 1 and 2. One of version 3 is read as it is: it only
// lacks the stamps of its files of outputs, which any document may leave out.
namespace plab {

bool needsMigration(const Json& document);

/// Returns the JSON as a document of the current version, with whatever it left to an old default written
/// out. What is malformed is left for the reader to refuse. The tables that had to be read are added to the
/// context's known ones.
Json migrated(Json document, TableContext& context);

}  // namespace plab
