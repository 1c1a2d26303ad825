#pragma once

#include "core/document/document_contents.h"

namespace plab {

/// Validates as for an experiment. Those in pins, steps and the like are not checked again, since each was
/// once on screen or has been read from a document.
void validate(const DocumentContents& contents);

/// Whether an axis over this range can be drawn.
bool isDrawable(Interval range);

}  // namespace plab
