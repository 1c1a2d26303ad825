#include "core/networks/gmdh/layer_fit.h"

#include <cmath>

#include "core/kernels/dots.h"
#include "core/networks/least_squares.h"

namespace plab {
namespace {

/// Powers 0 … 6 of a signal, N × 7: the products of two cubic terms go no higher.
using Powers = Eigen::Matrix<double, Eigen::Dynamic, 7>;

Powers powersOf(const Array& values) {
    Powers powers(values.size(), 7);
    powers.col(0).setOnes();
    for (Index p = 1; p < 7; ++p) {
        powers.col(p) = powers.col(p - 1).array() * values;
    }
    return powers;
}

/// The sums that the normal equations of one cubic are made of.
struct CubicSums {
    Index u;  ///< Positions in the list of offered signals; equal for a cubic of one signal
    Index v;
    Eigen::Matrix<double, 7, 7> plain = decltype(plain)::Zero();  ///< Σ uⁱ vʲ
    Eigen::Matrix4d withTarget = decltype(withTarget)::Zero();    ///< Σ d uⁱ vʲ

    void add(const Powers& ofU, const Powers& ofV, const Vector& target) {
        for (Index j = 0; j <= (u == v ? 0 : 6); ++j) {
            kernels::addDots(&ofV(0, j), ofU.data(), ofU.rows(), 7 - j, &plain(0, j));
            if (j <= 3) {
                kernels::addDots(ofV.col(j).cwiseProduct(target).eval().data(), ofU.data(), ofU.rows(), 4 - j,
                                 &withTarget(0, j));
            }
        }
    }

    FittedNode solve(double targetSquares) const {
        const Index terms = u == v ? 4 : std::ssize(cubicTerms);
        Matrix gram(terms, terms);
        Vector moments(terms);
        for (Index a = 0; a < terms; ++a) {
            const auto [i, j] = cubicTerms[a];
            moments[a] = withTarget(i, j);
            for (Index b = 0; b < terms; ++b) {
                gram(a, b) = plain(i + cubicTerms[b][0], j + cubicTerms[b][1]);
            }
        }
        const double count = plain(0, 0);
        const Vector c = solveNormalEquations(gram, moments);
        const double meanSquare = c.dot(gram * c) / count;
        const double mean = gram.col(0).dot(c) / count;
        const CubicNode node{.coefficients = c,
                             .mean = mean,
                             .deviation = std::sqrt(std::max(meanSquare - mean * mean, 1e-12))};
        return {node, std::max(0.0, (targetSquares - 2 * c.dot(moments)) / count + meanSquare)};
    }
};

}  // namespace

std::vector<FittedNode> fitCubics(const PolynomialNetwork& network, const std::vector<Index>& offered,
                                  Index triedBefore, const TrainingSet& data, Index output,
                                  const ProgressCallback& onProgress) {
    std::vector<CubicSums> candidates;
    for (Index u = triedBefore; u < std::ssize(offered); ++u) {
        for (Index v = 0; v <= u; ++v) {
            candidates.push_back({u, v});
        }
    }
    double targetSquares = 0;
    std::vector<Powers> powers(offered.size());
    forEachBlock(data.size(), [&](Index first, Index count) {
        onProgress(static_cast<double>(first) / static_cast<double>(data.size()));
        const Eigen::ArrayXXd values = network.signalValues(data.standardInputs.middleCols(first, count));
        const Vector target =
            Vector::NullaryExpr(count, [&](Index n) { return data.target(output, first + n); });
        targetSquares += target.squaredNorm();
        std::ranges::transform(offered, powers.begin(),
                               [&](Index source) { return powersOf(values.col(source)); });
        for (CubicSums& sums : candidates) {
            sums.add(powers[sums.u], powers[sums.v], target);
        }
    });

    std::vector<FittedNode> fitted;
    for (const CubicSums& sums : candidates) {
        CubicNode& node = fitted.emplace_back(sums.solve(targetSquares)).node;
        node.u = offered[sums.u];
        if (sums.u != sums.v) {
            node.v = offered[sums.v];
        }
    }
    return fitted;
}

}  // namespace plab
