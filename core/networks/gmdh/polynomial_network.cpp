#include "core/networks/gmdh/polynomial_network.h"

namespace plab {

Eigen::ArrayXXd PolynomialNetwork::signalValues(const Matrix& standardInputs) const {
    // Each layer cubes the one before, so outside the data values overflow within a few layers.
    // Saturating keeps their sign, where infinity minus infinity would be NaN.
    constexpr double largest = 1e90;
    Eigen::ArrayXXd values(standardInputs.cols(), inputCount + std::ssize(nodes));
    values.leftCols(inputCount) = standardInputs.transpose().array().min(largest).max(-largest);
    Index column = inputCount;
    for (const CubicNode& node : nodes) {
        const Vector& c = node.coefficients;
        const auto u = values.col(node.u);
        auto value = values.col(column++);
        value = c[0] + u * (c[1] + u * (c[2] + u * c[3]));
        if (node.v) {
            const auto v = values.col(*node.v);
            value += v * (c[4] + u * (c[5] + u * c[6]) + v * (c[7] + u * c[8] + v * c[9]));
        }
        value = ((value - node.mean) * (1 / node.deviation)).min(largest).max(-largest);
    }
    return values;
}

Array PolynomialNetwork::estimate(const Eigen::ArrayXXd& values, Index k) const {
    return values.col(inputCount + k) * nodes[k].deviation + nodes[k].mean;
}

std::vector<bool> PolynomialNetwork::ancestors(const CubicNode& last) const {
    std::vector<bool> used(nodes.size());
    const auto useSources = [&](const CubicNode& node) {
        for (const Index source : {node.u, node.v.value_or(0)}) {
            if (source >= inputCount) {
                used[source - inputCount] = true;
            }
        }
    };
    useSources(last);
    for (std::size_t k = nodes.size(); k-- > 0;) {
        if (used[k]) {
            useSources(nodes[k]);
        }
    }
    return used;
}

Index PolynomialNetwork::coefficientCount(const CubicNode& last) const {
    const std::vector<bool> used = ancestors(last);
    Index count = last.coefficients.size();
    for (std::size_t k = 0; k < nodes.size(); ++k) {
        count += used[k] ? nodes[k].coefficients.size() : 0;
    }
    return count;
}

PolynomialNetwork PolynomialNetwork::prunedTo(Index k) const {
    std::vector<bool> used = ancestors(nodes[k]);
    used[k] = true;
    const auto renumbered = [&](Index source) {
        return source < inputCount
                   ? source
                   : inputCount + std::count(used.begin(), used.begin() + (source - inputCount), true);
    };
    PolynomialNetwork pruned{inputCount, {}};
    for (std::size_t i = 0; i < nodes.size(); ++i) {
        if (used[i]) {
            CubicNode& node = pruned.nodes.emplace_back(nodes[i]);
            node.u = renumbered(node.u);
            if (node.v) {
                node.v = renumbered(*node.v);
            }
        }
    }
    return pruned;
}

}  // namespace plab
