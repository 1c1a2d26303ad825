#pragma once

#include "core/base/matrix.h"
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
