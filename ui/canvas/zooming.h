// How a drag and the wheel change the range of an input's axis.
#pragma once

#include "ui/render/layout/figure_layout.h"

namespace plab {

class Document;

/// Returns the range in which the value that was at one pixel is at the other.
Interval pannedRange(const Scale& scale, double fromPixel, double toPixel);

/// A turn of the wheel zooms about a pixel, and a sideways turn pans. They start from the document's newest
/// range, which quick turns leave ahead of the picture's.
Interval zoomedRange(Scale scale, const std::optional<Interval>& newest, double pixel, double turns,
                     double sidewaysTurns);

/// `second` counts only over the plane. A slice does not zoom.
void setInputRanges(Document& document, Interval first, Interval second, bool overPlane);

}  // namespace plab
