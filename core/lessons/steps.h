#pragma once

#include "core/experiment/work.h"

namespace plab {

// Walking through a lesson, and writing one. Steps count from 1.

/// What a step puts on screen.
Setup setupOf(const LessonStep& step);
/// What a step keeps of the setup on screen.
Setup asStep(Setup setup);
/// What a lesson's start keeps of it.
Setup asStart(const Setup& setup);

/// The work as a step sets it, whatever has been changed since. Guesses are kept if the classes are the same.
Work atStep(Work work, int number);

/// Makes the step that was reached set what is now on screen. It keeps its plots.
void recaptureStep(Work& work);
/// Inserts a step that sets what is now on screen, after the one that was reached, and goes to it.
void captureStep(Work& work, const LessonStep& step);

/// Swaps the step that was reached with its neighbour, if it has one on that side.
void moveStep(Work& work, int offset);
/// Makes the place, and all that is set aside, follow the steps to their new numbers.
void renumberSteps(Work& work, const std::function<int(int)>& newNumber);

}  // namespace plab
