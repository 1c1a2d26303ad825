#pragma once

#include "core/figures/figure.h"

// The builders of single plots. The catalogue names them and stacks them.

namespace plab {

class PlotContext;

Panel likelihoodsPlot(PlotContext& context);
Panel posteriorsPlot(PlotContext& context);
Panel sumPlot(PlotContext& context);
Panel decisionsPlot(PlotContext& context);

Panel costPlot(PlotContext& context);
Panel distancePlot(PlotContext& context);
Panel anatomyPlot(PlotContext& context);

}  // namespace plab
