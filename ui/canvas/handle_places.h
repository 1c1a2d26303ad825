// These functions say where handles stand on the screen.
#pragma once

#include <QPointF>
#include <vector>

#include "core/figure/figure.h"
#include "ui/render/layout/panel_frame.h"

namespace plab {

/// A press this near a handle takes it, which makes a target that a finger can hit.
inline constexpr double grabRadius = 22;

/// The place that the handle stands for.
QPointF handlePosition(const Handle& handle, const PanelFrame& frame);

/// A peak that is too high for its plot waits at the top. Any other handle out of view is hidden.
bool isInView(const Handle& handle, const PanelFrame& frame);

/// Returns where each of a panel's handles is drawn and held. One that would hide under another steps aside.
std::vector<QPointF> handlePlaces(const Panel& panel, const PanelFrame& frame);

/// The nearest that a press at this point would hold, if any is near enough.
const Handle* handleAt(QPointF point, const Panel& panel, const PanelFrame& frame, double reach = grabRadius);

}  // namespace plab
