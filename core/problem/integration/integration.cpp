
#include <cmath>
#include <limits>
#include <numeric>
#include <stdexcept>

#include "core/base/thinning.h"
#include "core/problem/integration/integration.h"

namespace plab {
namespace {

constexpr double bulkProportion = 0.99;

/// The lowest density inside the bulk. A plateau is taken whole: no part of it is denser than another.
double bulkThreshold(const Array& density, const Array& weights) {
    std::vector<Index> order(density.size());
    std::iota(order.begin(), order.end(), 0);
    // A weighted quickselect. All before `first` is denser than the rest, and too light to be the bulk.
    auto first = order.begin();
    double held = 0;
    for (auto last = order.end(); last - first > 1;) {
        const auto middle = first + (last - first) / 2;
        std::nth_element(first, middle, last, [&](Index a, Index b) { return density[a] > density[b]; });
        const double more =
            std::accumulate(first, middle, held, [&](double sum, Index n) { return sum + weights[n]; });
        (more >= bulkProportion ? last : first) = middle;
        held = more >= bulkProportion ? held : more;
    }
    return first == order.end() ? 0 : density[*first] * (1 - 1e-9);
}

Array balancedWeightsOf(const WeightedPoints& points, const Matrix& logLikelihoods) {
    Array balanced = Array::Zero(points.weights.size());
    for (Index c = 0; c < logLikelihoods.rows(); ++c) {
        const Array own = points.weights * points.targets.row(c).transpose().array();
        if (own.sum() > 0) {
            const Array density = logLikelihoods.row(c).array().exp();
            const Array inBulk = (density >= bulkThreshold(density, own / own.sum())).select(own, 0);
            balanced += inBulk / inBulk.sum();
        }
    }
    return balanced;
}

}  // namespace

WeightedPoints thinned(const WeightedPoints& points, Index most) {
    const std::vector<Index> kept = spreadRows(points.weights.size(), most);
    const Array weights = points.weights(kept) / std::max(points.weights(kept).sum(), 1e-300);
    return {points.inputs(Eigen::indexing::all, kept), weights, points.targets(Eigen::indexing::all, kept),
            weights};
}

Confusion Integration::confusion(const Decider& /*decide*/, const std::vector<Verdict>& verdicts) const {
    Confusion found(points.targets.rows());
    for (Index n = 0; n < points.weights.size(); ++n) {
        found.add({std::max(0, verdicts[n].decided), verdicts[n].rejected},
                  points.weights[n] * points.targets.col(n));
    }
    return found;
}

void Integration::cover(Matrix inputs, const BayesRule& rule, const Array& volumes) {
    points = {std::move(inputs), rule.density * volumes, rule.posteriors, {}};
    points.weights /= points.weights.sum();
    bulkDensity = bulkThreshold(rule.density, points.weights);
    points.bulkWeights = (rule.density >= bulkDensity).select(points.weights, 0);
    balancedWeights = balancedWeightsOf(points, rule.logLikelihoods);
}

std::unique_ptr<Integration> integrationOf(const Problem& problem) {
    for (const auto method : integrationMethods) {
        if (std::unique_ptr<Integration> integration = method(problem)) {
            return integration;
        }
    }
    throw std::logic_error("No method of integration suits this problem");
}

}  // namespace plab
