#pragma once

#include "core/experiment/experiment.h"
#include "core/figures/marks.h"

namespace plab {

/// Where a handle has been dragged to, in the units of its plot.
struct DragPoint {
    double x = 0;
    double y = 0;
    double pixelWidth = 0;  ///< Values are rounded to about this, so that the typed fields stay short
    bool movedVertically = true;
};

/// The experiment with the gripped part moved to `point`.
Experiment dragged(Experiment experiment, const Grip& grip, const DragPoint& point);

/// The class that a double-click at x on the likelihoods gives a new component: the one shown
/// alone, or else the one with the nearest component.
int classNear(const Experiment& experiment, double x);

}  // namespace plab
