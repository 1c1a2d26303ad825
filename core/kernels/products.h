#pragma once

#include <cstddef>

// Matrix products. Eigen's use only the instructions that every machine has, and a BLAS would have to be
// built for each system that the program runs on.

namespace plab::kernels {

/// A matrix in memory, with the distances between its neighbouring rows and columns.
template <class Number>
struct Strided {
    const Number* data;
    std::size_t rowStep;
    std::size_t columnStep;
};

/// A left matrix of rows × depth, times a right one of depth × columns.
template <class Number>
struct Product {
    Strided<Number> left;
    Strided<Number> right;
    std::size_t rows;
    std::size_t depth;
    std::size_t columns;
    Number* result;  ///< It is column-major.
    std::size_t resultStep;
    bool adds;  ///< The product is added to the result, and otherwise replaces it.
};

void multiply(const Product<double>& product);
void multiply(const Product<float>& product);

}  // namespace plab::kernels
