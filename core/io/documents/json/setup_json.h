#pragma once

#include "core/document/document_contents.h"
#include "core/io/documents/json/experiment_json.h"

namespace plab {

inline constexpr const char* formatName = "posteriorlab";
inline constexpr int formatVersion = 4;

// All of a document but its lesson and what is set aside. Setups that are nested in it are written alike.

void writeSetup(Json& fields, const Setup& setup, const LessonPlace& place, TableWriter& tables,
                const Experiment* outer = nullptr);
/// Reads a setup with its format, version and title. The result is valid; anything else throws an InputError.
DocumentContents readSetup(ObjectReader& reader, TableReader& tables, const Experiment* outer = nullptr);

/// Its pins and the results of its sweep alone.
void writeResults(Json& fields, const Setup& setup, TableWriter& tables);
/// What the object lacks stays as it is.
void readResults(ObjectReader& reader, Setup& setup, TableReader& tables);

}  // namespace plab
