#pragma once

#include "core/document/document_contents.h"

namespace plab {

/// Whether the classes, the table or the losses on screen are other than those of the step that was reached.
bool hasChangedProblem(const DocumentContents& contents);

/// Makes those changes in every step that has the same classes, and in its pins and sweep. Networks and their
/// training, which may be the author's trial of a solution, stay as each step has them. Gives the number of
/// steps.
int changeProblemInEveryStep(DocumentContents& contents);

/// The copy for students: the steps as they are written, but for those that are for the teacher, and nothing
/// that was tried beside them. Without a lesson it is the settings on screen.
DocumentContents handoutOf(const DocumentContents& master);

/// The tables that the handout links to, and whose files students therefore need.
std::vector<TableSpec> tablesBesideHandout(const DocumentContents& master);

}  // namespace plab
