#pragma once

#include "core/io/documents/json/setup_json.h"

namespace plab {

Json lessonJson(const DocumentContents& contents, TableWriter& tables);

/// Reads the lesson into a document that is otherwise complete and valid. Every step is tried.
void readLesson(ObjectReader reader, DocumentContents& contents, TableReader& tables);

}  // namespace plab
