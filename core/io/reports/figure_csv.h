#pragma once

#include "core/figure/figure.h"

namespace plab {

/// The plotted numbers, one point a row: plot, series, x, y, x_end, y_end, value. A band fills y and y_end;
/// a region fills both ends; a point of a map fills x, y and value.
std::string figureCsv(const Figure& figure);

}  // namespace plab
