#include "core/problem/quadrature.h"

#include <cmath>
#include <limits>
#include <numeric>

#include "core/base/thinning.h"

namespace plab {
namespace {

constexpr double bulkShare = 0.99;

struct Footprint {
    Placement place;
    Interval support;
    std::vector<double> corners;  ///< Of a drawn component
    std::vector<double> heights;

    /// The length of a cell that starts at x, for this component's sake.
    double stepAt(double x, double stepsPerWidth) const {
        if (x < support.low || x >= support.high) {
            // Networks learn detail at every scale between a narrow component and the wide ones around it.
            const double distance = std::max(support.low - x, x - support.high);
            return std::max(place.width, 4 * distance / stepsPerWidth);
        }
        const double z = (x - place.centre) / place.width;
        return std::min(place.width * (1 + z * z / 16), slopeLengthAt(x)) / stepsPerWidth;
    }

    /// The distance over which the straight line of a drawn density would fall from its higher end to 0.
    double slopeLengthAt(double x) const {
        const auto next = std::ranges::upper_bound(corners, x) - corners.begin();
        if (next == 0 || next == std::ssize(corners) || heights[next] == heights[next - 1]) {
            return std::numeric_limits<double>::infinity();
        }
        const auto [lower, higher] = std::minmax(heights[next - 1], heights[next]);
        return (corners[next] - corners[next - 1]) * higher / (higher - lower);
    }
};

std::vector<Footprint> footprints(const Problem& problem) {
    std::vector<Footprint> all;
    for (const ClassSpec& spec : problem.classes()) {
        for (const Component& component : spec.likelihood) {
            Placement place = placement(component.shape);
            const Interval support =
                endsOf(component.shape).value_or(place.within(kindOf(component.shape).massWidths));
            const auto* drawn = std::get_if<Drawn>(&component.shape);
            place.width /= drawn != nullptr ? 4 : 1;  // Its detail is finer than its length
            all.push_back(drawn != nullptr ? Footprint{place, support, drawn->knots(), drawn->heights()}
                                           : Footprint{place, support});
        }
    }
    return all;
}

/// Walks from left to right in steps of a fraction of the local width, which grow in the tails.
std::vector<Interval> cutCells(const std::vector<Footprint>& components, double stepsPerWidth) {
    std::vector<double> breaks;
    for (const Footprint& component : components) {
        breaks.insert(breaks.end(), {component.support.low, component.place.centre, component.support.high});
        breaks.insert(breaks.end(), component.corners.begin(), component.corners.end());
    }
    std::ranges::sort(breaks);
    std::vector<Interval> cells;
    for (std::size_t i = 1; i < breaks.size(); ++i) {
        for (double x = breaks[i - 1]; x < breaks[i];) {
            double step = std::numeric_limits<double>::infinity();
            bool hasMass = false;
            for (const Footprint& component : components) {
                step = std::min(step, component.stepAt(x, stepsPerWidth));
                hasMass = hasMass || (x >= component.support.low && x < component.support.high);
            }
            cells.push_back(
                {x, hasMass ? std::clamp(x + step, std::nextafter(x, breaks[i]), breaks[i]) : breaks[i]});
            x = cells.back().high;
        }
    }
    return cells;
}

std::vector<Interval> quadratureCells(const Problem& problem) {
    // Hundreds of separate components would otherwise need a million cells.
    constexpr double mostCells = 20'000;
    constexpr double coarse = 4;
    const std::vector<Footprint> components = footprints(problem);
    const double affordable = coarse * mostCells / static_cast<double>(cutCells(components, coarse).size());
    return cutCells(components, std::clamp(affordable, coarse, 64.0));
}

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
        (more >= bulkShare ? last : first) = middle;
        held = more >= bulkShare ? held : more;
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

Quadrature::Quadrature(const Problem& problem) {
    problem.inputCount() == 1 ? coverLine(problem) : coverPlane(problem);
}

void Quadrature::coverPlane(const Problem& problem) {
    cells = PlaneCells(problem);
    const BayesRule rule = problem.at(cells.centres);
    // The plain midpoint rule, which for smooth functions of Gaussians beats any cubic one.
    points = {
        cells.centres, rule.density * cells.sizes.colwise().prod().transpose().array(), rule.posteriors, {}};
    points.weights /= points.weights.sum();
    bulkDensity = bulkThreshold(rule.density, points.weights);
    points.bulkWeights = (rule.density >= bulkDensity).select(points.weights, 0);
    balancedWeights = balancedWeightsOf(points, rule.logLikelihoods);
}

void Quadrature::coverLine(const Problem& problem) {
    const std::vector<Interval> steps = quadratureCells(problem);
    std::vector<double> middles;
    std::ranges::transform(steps, std::back_inserter(middles), [](Interval cell) { return cell.at(0.5); });
    const BayesRule rule = problem.at(toPoints(middles));

    std::vector<Index> kept;
    std::vector<double> masses;
    for (Index n = 0; n < rule.density.size(); ++n) {
        const double mass = rule.density[n] * steps[n].length();
        if (mass > 1e-18) {
            kept.push_back(n);
            masses.push_back(mass);
        }
    }
    points.inputs = toPoints(middles)(Eigen::indexing::all, kept);
    points.targets = rule.posteriors(Eigen::indexing::all, kept);
    points.weights = toPoints(masses).transpose();
    points.weights /= points.weights.sum();

    const Array density = rule.density(kept);
    bulkDensity = bulkThreshold(density, points.weights);
    points.bulkWeights = (density >= bulkDensity).select(points.weights, 0);
    balancedWeights = balancedWeightsOf(points, rule.logLikelihoods(Eigen::indexing::all, kept));
    for (Index n = 0; n < density.size(); ++n) {
        const Interval cell = steps[kept[n]];
        if (points.bulkWeights[n] == 0) {
            continue;
        }
        if (!bulk.empty() && bulk.back().high == cell.low) {
            bulk.back().high = cell.high;
        } else {
            bulk.push_back(cell);
        }
    }
}

std::vector<double> plotGrid(const Problem& problem, Interval range, int count) {
    std::vector<double> grid;
    for (int i = 0; i <= count; ++i) {
        grid.push_back(i == count ? range.high : range.at(static_cast<double>(i) / count));
    }
    const double step = range.length() / count;
    const std::vector<Footprint> components = footprints(problem);
    const int detail = components.size() > 64 ? 4 : 24;
    for (const Footprint& component : components) {
        const Interval support = component.support;
        const double nudge = 1e-4 * std::min(step, component.place.width);
        grid.insert(grid.end(), {component.place.centre, support.low - nudge, support.low, support.high,
                                 support.high + nudge});
        grid.insert(grid.end(), component.corners.begin(), component.corners.end());
        if (component.place.width < 6 * step) {
            for (int i = -detail; i <= detail; ++i) {
                grid.push_back(component.place.centre + 4.0 * i / detail * component.place.width);
            }
        }
    }
    std::erase_if(grid, [&](double x) { return !range.contains(x); });
    std::ranges::sort(grid);
    grid.erase(std::unique(grid.begin(), grid.end()), grid.end());
    return grid;
}

}  // namespace plab
