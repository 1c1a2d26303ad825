#pragma once

#include "core/document/setup.h"
#include "core/figure/marks.h"

namespace plab {

/// This is where a handle has been dragged to, in the units of its plot.
struct DragPoint {
    double x = 0;
    double y = 0;
    double pixelWidth = 0;  ///< Values are rounded to about this, so that the typed fields stay short
    bool movedVertically = true;
    double pixelHeight = 0;
};

/// The setup with the gripped part moved to `point`.
Setup dragged(Setup setup, const Handle& handle, const DragPoint& point);

/// The class that a double-click at a point of the likelihoods gives a new component: the one shown
/// alone, or else the one with the nearest component.
int classNear(const Setup& setup, double x, double y);

/// Adds a point to a path that is near, or else a component to that class. With one input, y is ignored.
void addComponentAt(Setup& setup, double x, double y);

}  // namespace plab
