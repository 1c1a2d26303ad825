#pragma once

#include <Eigen/Core>

#include <algorithm>
#include <vector>

namespace plab {

/// Points are columns throughout: inputs are D × N and outputs M × N.
using Matrix = Eigen::MatrixXd;
using Vector = Eigen::VectorXd;
using Array = Eigen::ArrayXd;
using Index = Eigen::Index;

inline constexpr Index usualBlock = 512;

/// Calls `visit(first, count)` over 0 … size in blocks that keep temporaries in the cache.
template <class Visit>
void forEachBlock(Index size, const Visit& visit, Index block = usualBlock) {
    for (Index first = 0; first < size; first += block) {
        visit(first, std::min(block, size - first));
    }
}

/// The coefficients of a row, a column or an expression of them.
template <class Expression>
std::vector<double> toList(const Expression& values) {
    const auto& plain = values.eval();
    return {plain.data(), plain.data() + plain.size()};
}

/// One-input points, 1 × N.
inline Matrix toPoints(const std::vector<double>& xs) {
    return Eigen::Map<const Matrix>(xs.data(), 1, std::ssize(xs));
}

}  // namespace plab
