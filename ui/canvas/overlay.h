#pragma once

#include "core/plots/probe.h"
#include "ui/render/layout/figure_layout.h"

// What the screen shows over a figure, and an export never does.

class QPainter;

namespace plab {

/// With a halo if it `isActive`, and a ring if it has the keyboard's focus.
void paintHandle(QPainter& painter, const Handle& handle, QPointF at, const PanelFrame& frame, bool isOnMap,
                 bool isActive, bool hasFocus);

/// Small print in the plot, on what a drag there would do.
void paintHint(QPainter& painter, const QString& hint, const PanelFrame& frame);

/// Dims a picture that is out of date, and says what is awaited.
void paintVeil(QPainter& painter, const QRectF& area, const QString& text);

/// A ring round a run of a sweep, and its description.
void paintTarget(QPainter& painter, const Target& target, const PanelFrame& frame);

/// Lines of text beside a point, kept within `area`.
void paintDescription(QPainter& painter, const std::string& description, QPointF at, QRectF area,
                      Colours colours);

double heightOfProbe(const Probe& probe);
/// A table beside the vertical line at `x`, at the top of `area`.
void paintProbe(QPainter& painter, const Probe& probe, double x, const QRectF& area, Colours colours);

}  // namespace plab
