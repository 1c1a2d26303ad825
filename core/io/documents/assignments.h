#pragma once

#include "core/experiment/work.h"

namespace plab {

Assignment parseAssignment(const std::string& text);

/// Applies them in order, and then checks the result as a whole. A list entry goes by name, or by
/// index from 0; `networks.*.KEY` is every network that has KEY. Throws an InputError for a path that leads
/// nowhere or a value that is not allowed.
Work withAssignments(const Work& work, const std::vector<Assignment>& assignments);

}  // namespace plab
