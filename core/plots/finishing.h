#pragma once

#include "core/document/figure_style.h"
#include "core/figure/figure.h"

namespace plab {

// What every figure gets once its plots are built.

/// Draws the markers across each plot of the first input. The first of them has the labels and the handles.
void addMarkers(Figure& figure, const std::vector<Marker>& markers);

/// An entry that stands for curves in several colours gets those colours.
void colourLegends(Figure& figure);

}  // namespace plab
