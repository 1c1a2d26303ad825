#pragma once

#include <functional>

#include "ui/render/layout/figure_layout.h"

class QPainter;

namespace plab {

/// Draws one stretch of a curve that already lies inside `area`.
using LineDrawer = std::function<void(const QPolygonF& line, const Stroke& stroke, const QRectF& area)>;

/// The opaque colour that an ink makes.
QRgb onPaper(const Ink& ink, Colours colours);

void paintBoxes(QPainter& painter, const std::vector<Box>& boxes, const PanelFrame& frame);

/// Everything over the grid but the words and the handles.
void paintMarks(QPainter& painter, const Panel& panel, const PanelFrame& frame, const LineDrawer& drawLine);

using TextDrawer = std::function<void(const PlacedText& text, const QColor& colour)>;

/// Paints a legend's sample, with one stripe for each colour that the entry's curves have.
void paintSample(QPainter& painter, const Panel& panel, const LegendEntry& entry, const QRectF& box,
                 const PanelFrame& frame);

void paintWords(QPainter& painter, const PanelFrame& frame, const TextDrawer& drawText);

}  // namespace plab
