#pragma once

#include "ui/render/panel_frame.h"

namespace plab {

using FigureLayout = std::vector<PanelFrame>;

/// Under this size, plots would be flattened.
QSizeF leastSize(const Figure& figure);

/// No text overlaps another or leaves the picture: it is thinned, wrapped, shrunk or shortened to fit.
FigureLayout layOut(const Figure& figure, QSizeF size, Colours colours = {});

}  // namespace plab
