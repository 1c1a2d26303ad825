#pragma once

#include "core/figure/figure.h"

namespace plab {

class PlotContext;

/// Its values are percentages of the timeline, which all networks share. Its ticks count what the chosen
/// network counts, such as updates.
Axis timelineAxis(const PlotContext& context);

}  // namespace plab
