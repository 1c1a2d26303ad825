#pragma once

#include "core/figure/figure.h"
#include "ui/render/layout/panel_frame.h"

#include <QSizeF>

#include <vector>

namespace plab {

using FigureLayout = std::vector<PanelFrame>;

/// How many panels stand in each row. One that spans the rows counts as a row of its own.
std::vector<std::size_t> rowLengths(const Figure& figure);

/// Under this size, plots would be flattened.
QSizeF leastSize(const Figure& figure);

}  // namespace plab
