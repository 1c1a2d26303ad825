#pragma once

#include "core/base/progress.h"
#include "core/document/document_contents.h"
#include "core/runs/scene.h"

namespace plab {

/// Returns the student's work at every step, or the screen if there are none. Each stands where its step puts
/// the timeline.
std::vector<SetAside> workAtEachStep(const DocumentContents& contents);

/// Trains the work as it is marked.
Scene sceneOfWork(const Setup& setup, const ProgressCallback& onProgress);

/// Returns the document that a student hands in. It has their name and their scores, and carries its tables,
/// its scripts and its files of outputs.
DocumentContents handInOf(DocumentContents contents, const std::string& student,
                          const ProgressCallback& onProgress);

}  // namespace plab
