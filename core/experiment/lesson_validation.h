#pragma once

#include "core/experiment/experiment.h"

namespace plab {

// The parts of `validate` that concern the classroom.

void checkGuesses(const Experiment& experiment);

/// Of the steps by themselves. Whether their changes apply is for the document's reader to find.
void checkLesson(const Lesson& lesson);

}  // namespace plab
