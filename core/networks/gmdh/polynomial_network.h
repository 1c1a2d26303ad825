#pragma once

#include <array>
#include <optional>

#include "core/base/matrix.h"

namespace plab {

/// The exponents of u and v in the terms of a full cubic. The first four are the cubic of u alone.
inline constexpr std::array<std::array<int, 2>, 10> cubicTerms{
    {{0, 0}, {1, 0}, {2, 0}, {3, 0}, {0, 1}, {1, 1}, {2, 1}, {0, 2}, {1, 2}, {0, 3}}};

/// A cubic of one or two signals. Signals 0 … D−1 are the inputs; signal D + k is node k, standardised.
struct CubicNode {
    Index u = 0;
    std::optional<Index> v;
    Vector coefficients;  ///< In the order of `cubicTerms`
    double mean = 0;      ///< Of its value over the training set
    double deviation = 1;
    int layer = 0;
};

/// The network that estimates one output. A node's sources always come before it.
struct PolynomialNetwork {
    Index inputCount = 1;
    std::vector<CubicNode> nodes;

    /// Every signal at N standardised inputs, N × (D + nodes).
    Eigen::ArrayXXd signalValues(const Matrix& standardInputs) const;
    /// Node k's estimate of the target, from those signals.
    Array estimate(const Eigen::ArrayXXd& values, Index k) const;
    /// Returns, for each node, whether `last` depends on it, directly or not.
    std::vector<bool> ancestors(const CubicNode& last) const;
    /// The coefficients of `last` and of all its ancestors.
    Index coefficientCount(const CubicNode& last) const;
    /// Node k, as the last node, with only its ancestors.
    PolynomialNetwork prunedTo(Index k) const;
};

}  // namespace plab
