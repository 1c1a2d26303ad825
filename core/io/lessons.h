#pragma once

#include "core/experiment/experiment.h"
#include "core/io/json.h"

namespace plab {

// Walking through a lesson, and writing one. Steps count from 1.

/// Built-in lessons are the examples whose names begin so.
inline constexpr const char* lessonPrefix = "lesson-";

std::vector<std::string> lessonNames();

/// The experiment's settings, as a lesson's start holds them.
std::string startText(Experiment experiment);

/// The experiment that such settings describe. A lesson keeps one table throughout, if it has any.
Experiment withTableOf(const Experiment& experiment, Json settings);

/// The experiment as a step sets it, whatever has been changed since. Guesses are kept where they still fit.
Experiment atStep(const Experiment& experiment, int number);

/// Makes a step set what the experiment now has.
void recaptureStep(Experiment& experiment, int number);

/// Inserts a step that sets what the experiment now has, after the present one, and goes to it.
void captureStep(Experiment& experiment, const LessonStep& step);

void removeStep(Experiment& experiment, int number);

}  // namespace plab
