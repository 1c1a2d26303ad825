
#include <cmath>
#include <limits>
#include <numeric>
#include <stdexcept>

#include "core/base/thinning.h"
#include "core/problem/integration/effort.h"
#include "core/problem/integration/integration.h"

namespace plab {
namespace {

constexpr double bulkProportion = 0.99;

/// The lowest log density inside the bulk. A plateau is taken whole: no part of it is denser than another.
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
        if (more >= bulkProportion) {
            last = middle;
        } else {
            first = middle;
            held = more;
        }
    }
    return first == order.end() ? 0 : density[*first] - 1e-9;
}

Array balancedWeightsOf(const WeightedPoints& points, const Matrix& logLikelihoods) {
    Array balanced = Array::Zero(points.weights.size());
    for (Index c = 0; c < logLikelihoods.rows(); ++c) {
        const Array own = points.weights * points.targets.row(c).transpose().array();
        if (own.sum() > 0) {
            const Array density = logLikelihoods.row(c);
            const Array inBulk = (density >= bulkThreshold(density, own / own.sum())).select(own, 0);
            balanced += inBulk / inBulk.sum();
        }
    }
    return balanced;
}

}  // namespace

WeightedPoints thinned(const WeightedPoints& points, Index most) {
    const std::vector<Index> kept = spreadRows(points.weights.size(), most);
    const double total = std::max(points.weights(kept).sum(), 1e-300);
    return {points.inputs(Eigen::indexing::all, kept), points.weights(kept) / total,
            points.targets(Eigen::indexing::all, kept), points.bulkWeights(kept) / total};
}

Matrix typicalPoints(const WeightedPoints& points, int most) {
    std::vector<Index> chosen;
    double due = 0.5;
    for (Index n = 0; n < points.weights.size(); ++n) {
        due += most * points.weights[n];
        if (due >= 1 || points.weights.size() <= most) {
            chosen.push_back(n);
            due -= std::floor(due);
        }
    }
    return points.inputs(Eigen::indexing::all, chosen);
}

Integration Integration::batch(const std::vector<Index>& members) const {
    const double total = points.weights(members).sum();
    Integration part({Matrix(), points.weights(members) / total,
                      points.targets(Eigen::indexing::all, members), points.bulkWeights(members) / total});
    part.balancedWeights = balancedWeights(members);
    return part;
}

Confusion Integration::confusion(const Decider& /*decide*/, const std::vector<Verdict>& verdicts) const {
    Confusion found(points.targets.rows());
    for (Index n = 0; n < points.weights.size(); ++n) {
        found.add({std::max(0, verdicts[n].decided), verdicts[n].rejected},
                  points.weights[n] * points.targets.col(n));
    }
    return found;
}

void Integration::cover(Matrix inputs, const BayesRule& rule, const Array& masses) {
    points = {std::move(inputs), masses / masses.sum(), rule.posteriors, {}};
    const double threshold = bulkThreshold(rule.logDensity, points.weights);
    bulkDensity = std::exp(threshold);
    points.bulkWeights = (rule.logDensity >= threshold).select(points.weights, 0);
    balancedWeights = balancedWeightsOf(points, rule.logLikelihoods);
}

std::vector<Index> Integration::coverPossible(const Matrix& inputs, const BayesRule& rule,
                                              const Array& masses) {
    std::vector<Index> kept;
    for (Index n = 0; n < masses.size(); ++n) {
        if (masses[n] > 1e-18 && std::isfinite(rule.logDensity[n])) {
            kept.push_back(n);
        }
    }
    using Eigen::indexing::all;
    cover(inputs(all, kept),
          {rule.logLikelihoods(all, kept), rule.logDensity(kept), rule.posteriors(all, kept)}, masses(kept));
    return kept;
}

std::unique_ptr<Integration> integrationOf(const Problem& problem, const ProgressCallback& onProgress) {
    checkEffort(problem);
    for (const auto method : integrationMethods) {
        if (std::unique_ptr<Integration> integration = method(problem, onProgress)) {
            return integration;
        }
    }
    throw std::logic_error("No method of integration suits this problem");
}

}  // namespace plab
