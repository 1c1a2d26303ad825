#pragma once

#include "core/document/document_contents.h"

namespace plab {

/// Applies them in order, and then checks the result as a whole. A list entry goes by name, or by
/// index from 0; `networks.*.KEY` is every network that has KEY. Throws an InputError for a path that leads
/// nowhere or a value that is not allowed.
DocumentContents withAssignments(const DocumentContents& contents,
                                 const std::vector<Assignment>& assignments);
Experiment experimentWith(const Experiment& experiment, const std::vector<Assignment>& assignments);

/// Returns the whole path of each script that the assignment itself names as a network's file.
std::vector<std::string> scriptsNamedBy(const Assignment& assignment);

}  // namespace plab
