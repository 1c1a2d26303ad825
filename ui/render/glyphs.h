#pragma once

#include <QString>

#include "core/figure/figure.h"
#include "core/io/reports/slides.h"

namespace plab {

/// A sentence that names the characters that no installed font can draw; empty if there are none.
QString missingGlyphsNote(const QString& text);

/// This looks at all the text of a figure.
QString missingGlyphsNote(const Figure& figure);
QString missingGlyphsNote(const std::vector<Slide>& slides);

}  // namespace plab
