#pragma once

#include "core/io/documents/json/table_json.h"

// All that the program knows of documents of earlier versions.
namespace plab {

inline constexpr int firstVersionWithMarkup = 4;

/// Escapes whatever would now be read as mathematics or as bold in the texts of the steps.
void keepTextsPlain(Lesson& lesson);

/// Only versions 1 and 2 do. One of version 3 lacks the stamps of its files of outputs, which any document
/// may leave out.
bool needsMigration(const Json& document);

/// Returns the JSON as a document of the current version, with whatever it left to an old default written
/// out. What is malformed is left for the reader to refuse. The tables that had to be read are added to the
/// context's known ones.
Json migrated(Json document, TableContext& context);

}  // namespace plab
