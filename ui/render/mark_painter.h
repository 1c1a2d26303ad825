#pragma once

#include <functional>

#include "ui/render/figure_layout.h"

class QPainter;

namespace plab {

/// Draws one stretch of a curve that already lies inside `area`.
using LineDrawer = std::function<void(const QPolygonF& line, const Stroke& stroke, const QRectF& area)>;

void paintBoxes(QPainter& painter, const std::vector<Box>& boxes, const PanelFrame& frame);

/// Everything over the grid but the handles.
void paintMarks(QPainter& painter, const Panel& panel, const PanelFrame& frame, const LineDrawer& drawLine);

/// The title, the note and the legend.
void paintHeader(QPainter& painter, const Panel& panel, const PanelFrame& frame);

/// Left-aligned and centred in height, without the clipping that drawing into a rectangle asks for.
void paintText(QPainter& painter, const PlacedText& placed, const QFont& font, const QColor& colour);

}  // namespace plab
