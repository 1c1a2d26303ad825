#pragma once

#include <QString>

#include "core/lessons/live_text.h"

namespace plab {

/// Returns a step's text as Qt's rich text, with its numbers and **…** in bold, and $…$ as mathematics.
/// Every word of the author's is escaped, so a lesson can name no picture, link or file.
QString asMarkup(const LiveText& text);

}  // namespace plab
