#pragma once

#include "core/experiment/work.h"

namespace plab {

/// As for an experiment. Those in pins, steps and the like are not checked again, since each was once on
/// screen or has been read from a document.
void validate(const Work& work);

/// Whether an axis over this range can be drawn.
bool isDrawable(Interval range);

}  // namespace plab
