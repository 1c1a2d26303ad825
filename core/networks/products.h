#pragma once

#include "core/base/matrix.h"
#include "core/kernels/dots.h"
#include "core/kernels/products.h"

namespace plab {

enum class Into : std::uint8_t { Replace, Add };

/// Multiplies with the widest instructions that the machine has. The factors may be matrices, blocks of them
/// or their transposes. The result must have its size already, and share no memory with them.
template <class Result, class Left, class Right>
void multiplyInto(Result&& result, const Left& left, const Right& right, Into into = Into::Replace) {
    using Number = typename Left::Scalar;
    const auto count = [](Index value) { return static_cast<std::size_t>(value); };
    kernels::multiply(
        kernels::Product<Number>{{left.data(), count(left.rowStride()), count(left.colStride())},
                                 {right.data(), count(right.rowStride()), count(right.colStride())},
                                 count(left.rows()),
                                 count(left.cols()),
                                 count(right.cols()),
                                 result.data(),
                                 count(result.colStride()),
                                 into == Into::Add});
}

template <class Left, class Right>
auto productOf(const Left& left, const Right& right) {
    Eigen::MatrixX<typename Left::Scalar> result(left.rows(), right.cols());
    multiplyInto(result, left, right);
    return result;
}

/// Returns a row for each point, and a column for each function, whose slopes are a column of `slopes`. With
/// so few functions, dot products are quicker than a product of matrices.
inline Matrix linearFunctionsAt(const Matrix& points, const Matrix& slopes, const Vector& intercepts) {
    Matrix values = intercepts.transpose().replicate(points.cols(), 1);
    for (Index k = 0; k < slopes.cols(); ++k) {
        if (!slopes.col(k).isZero(0)) {
            kernels::addDots(&slopes(0, k), points.data(), slopes.rows(), points.cols(),
                             values.col(k).data());
        }
    }
    return values;
}

/// Adds Σ x xᵀ over the columns to the lower triangle of `scatter`. Parts of the upper one change too.
template <class Points>
void addLowerScatter(Matrix& scatter, const Points& points) {
    constexpr Index strip = 48;
    forEachBlock(
        points.rows(),
        [&](Index first, Index count) {
            const Index below = points.rows() - first;
            multiplyInto(scatter.block(first, first, below, count), points.bottomRows(below),
                         points.middleRows(first, count).transpose(), Into::Add);
        },
        strip);
}

}  // namespace plab
