#pragma once

#include "core/experiment/experiment.h"
#include "core/io/object_reader.h"

namespace plab {

// The classroom's parts of a document.

Json guessJson(const Guess& guess);
std::vector<Guess> readGuesses(ObjectReader& root);

Json lessonJson(const Experiment& experiment);

/// Into an experiment that is otherwise complete and valid. Every step is tried.
void readLesson(ObjectReader& reader, Experiment& experiment);

}  // namespace plab
