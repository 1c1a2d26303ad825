#pragma once

#include "core/document/document_contents.h"

namespace plab {

// Walking through a lesson, and writing one. Steps count from 1.

/// What a step puts on screen.
Setup setupOf(const LessonStep& step);
/// What a step keeps of the setup on screen.
Setup asStep(Setup setup);
/// What a lesson's start keeps of it.
Setup asStart(const Setup& setup);

/// The work as a step sets it, whatever has been changed since. Guesses are kept if the classes are the same.
DocumentContents atStep(DocumentContents contents, int number);

/// Returns the sweep of the next step that shows one, if a step is being followed.
std::optional<SweepRecord> comingSweep(const DocumentContents& contents);

/// Makes the step that was reached set what is now on screen. It keeps its plots.
void recaptureStep(DocumentContents& contents);
/// Inserts a step that sets what is now on screen, after the one that was reached, and goes to it.
void captureStep(DocumentContents& contents, const LessonStep& step);

/// Takes a step out, and puts it back so that it has the number `to`.
void moveStep(DocumentContents& contents, int from, int to);
/// Makes the place, and all that is set aside, follow the steps to their new numbers.
void renumberSteps(DocumentContents& contents, const std::function<int(int)>& newNumber);

}  // namespace plab
