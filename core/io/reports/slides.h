#pragma once

#include "core/base/progress.h"
#include "core/document/document_contents.h"
#include "core/figure/figure.h"
#include "core/lessons/formula.h"

namespace plab {

/// One step of a lesson with its numbers and its plots, ready to be painted.
struct Slide {
    std::string place;  ///< Such as "Lesson title, 2 of 5"
    std::string title;
    LiveText text;
    LiveText question;
    Formula equation;
    Figure figure;  ///< With the scores under its plots
};

/// Trains whatever the step shows. One that plays is shown at its end.
Slide slideOf(const LessonStep& step, const ProgressCallback& onProgress);

/// Leaves out the steps that are for the teacher, and throws an InputError if that leaves none.
std::vector<Slide> slidesOf(const DocumentContents& contents, const ProgressCallback& onProgress);

}  // namespace plab
