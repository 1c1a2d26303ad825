#pragma once

#include "core/document/document_contents.h"

namespace plab {

/// What `--set` would need to turn one experiment into another, each change as small as it can be.
std::vector<Assignment> changesFrom(const Experiment& master, const Experiment& changed);

}  // namespace plab
