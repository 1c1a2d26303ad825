#pragma once

#include <string>

#include "core/problem/component.h"

namespace plab {

/// A component's numbers as a table, for typing and pasting.
struct ComponentCells {
    std::vector<std::string> headings;
    bool hasRowForEachInput = true;  ///< Otherwise for each point of a path, and there can be more
    Matrix values;                   ///< NaN where an input's kind has no such number
};

ComponentCells cellsOf(const Shape& shape);

/// Returns the shape with a block of cells replaced, from this corner on. A covariance stays symmetric.
/// Throws an InputError if the block does not fit.
Shape withCells(const Shape& shape, Index row, Index column, const Matrix& block);

/// The names of the numbers in a row of an independent component.
std::vector<std::string> numberNamesOf(const Shape& factor);

}  // namespace plab
