#pragma once

#include <cstddef>

namespace plab::kernels {

/// Adds to each of `count` sums the dot product of `column` with a column of `others`, a column-major matrix
/// of `length` rows. Normal equations are made of these.
void addDots(const double* column, const double* others, std::size_t length, std::size_t count, double* sums);

}  // namespace plab::kernels
