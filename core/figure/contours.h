#pragma once

#include "core/base/matrix.h"
#include "core/figure/marks.h"

namespace plab {

/// Evenly spaced points over a rectangle, row by row from the bottom, with x changing fastest.
struct PlaneGrid {
    Interval x;
    Interval y;
    int side = 2;

    Matrix points() const;
};

/// Appends to `curve` the lines on which `values`, given at the grid's points, cross 0 (marching squares).
void addContours(Curve& curve, const PlaneGrid& grid, const Array& values);

}  // namespace plab
