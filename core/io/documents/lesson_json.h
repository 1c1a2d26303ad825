#pragma once

#include "core/io/documents/setup_json.h"

namespace plab {

Json lessonJson(const Work& work, TableWriter& tables);

/// Into a work that is otherwise complete and valid. Every step is tried.
void readLesson(ObjectReader reader, Work& work, TableReader& tables);

}  // namespace plab
