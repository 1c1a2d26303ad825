#pragma once

#include "core/lessons/own_work.h"

namespace plab {

/// Whether each holds all that was made in the other. The view and the place in the lesson do not count, and
/// neither does whether something is on screen or set aside.
bool holdsSameWork(const DocumentContents& one, const DocumentContents& other, OfferedControls controls);

}  // namespace plab
