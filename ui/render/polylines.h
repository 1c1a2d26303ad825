#pragma once

#include <QPolygonF>

#include <vector>

#include "ui/render/layout/panel_frame.h"

// Curves are clipped by geometry and not by the painter: Qt's SVG has no clipping, and a point far
// outside the picture makes a dashed line take seconds.

namespace plab {

/// The stretches of a curve inside the frame's area, in pixels, without points that change nothing visible.
std::vector<QPolygonF> visibleStretches(const Curve& curve, const PanelFrame& frame, double inset = 0);

/// The outlines of a band inside the frame's area, in pixels.
std::vector<QPolygonF> visibleOutlines(const Band& band, const PanelFrame& frame);

}  // namespace plab
