#pragma once

#include "core/figures/figure.h"

namespace plab {

/// The plotted numbers, one point a row: plot, series, x, y, x_end, y_end. A band fills y and y_end;
/// a region fills all four.
std::string figureCsv(const Figure& figure);

}  // namespace plab
