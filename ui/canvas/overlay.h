#pragma once

#include "core/plots/probe.h"
#include "ui/render/layout/figure_layout.h"

// What the screen shows over a figure, and an export never does.

class QPainter;

namespace plab {

QPointF handlePosition(const Handle& handle, const PanelFrame& frame);

/// A peak that is too high for its plot waits at the top. Any other handle out of view is hidden.
bool isInView(const Handle& handle, const PanelFrame& frame);

void paintHandle(QPainter& painter, const Handle& handle, const PanelFrame& frame, bool isActive);

/// Small print in the plot, on what a drag there would do.
void paintHint(QPainter& painter, const QString& hint, const PanelFrame& frame);

/// Dims a picture that is out of date, and says that another is coming.
void paintVeil(QPainter& painter, const QRectF& area);

/// A ring round a run of a sweep, and its description.
void paintTarget(QPainter& painter, const Target& target, const PanelFrame& frame);

/// Lines of text beside a point, kept within `area`.
void paintDescription(QPainter& painter, const std::string& description, QPointF at, QRectF area,
                      Colours colours);

/// A table beside the vertical line at `x`, at the top of `area`.
void paintProbe(QPainter& painter, const Probe& probe, double x, const QRectF& area, Colours colours);

}  // namespace plab
