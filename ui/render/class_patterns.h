#pragma once

#include <QPolygonF>

#include "ui/style/colours.h"

class QPainter;

namespace plab {

// How classes differ without colour. Both are plain geometry, since Qt's pattern brushes do not scale.

/// The symbol of the class with this ink.
void paintSymbol(QPainter& painter, const Ink& ink, QPointF at, double size, Colours colours);
/// Fills an outline with the hatching of the class with this ink.
void paintHatching(QPainter& painter, const Ink& ink, const QPolygonF& outline, Colours colours);

}  // namespace plab
