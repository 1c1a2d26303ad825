#include <algorithm>
#include <limits>

#include "core/problem/footprint.h"
#include "core/problem/integration/integration.h"
#include "core/problem/integration/quantile_cells.h"

namespace plab {
namespace {

constexpr double withoutEnd = std::numeric_limits<double>::infinity();

/// The distance over which the straight line between two corners would fall from its higher end to 0.
double slopeLengthAt(const std::vector<Corner>& corners, double x) {
    const auto next = std::ranges::upper_bound(corners, x, {}, &Corner::x);
    if (next == corners.begin() || next == corners.end() || next->height == next[-1].height) {
        return withoutEnd;
    }
    const auto [lower, higher] = std::minmax(next[-1].height, next->height);
    return (next->x - next[-1].x) * higher / (higher - lower);
}

/// The length of a cell that starts at x, for this component's sake.
double stepAt(const Footprint& component, double x, double stepsPerWidth) {
    const auto& [place, support, corners] = component;
    if (x < support.low || x >= support.high) {
        // Networks learn detail at every scale between a narrow component and the wide ones around it.
        return std::max(place.width, 4 * std::max(support.low - x, x - support.high) / stepsPerWidth);
    }
    const double z = (x - place.centre) / place.width;
    return std::min(place.width * (1 + z * z / 16), slopeLengthAt(corners, x)) / stepsPerWidth;
}

/// Walks from left to right in steps of a fraction of the local width, which grow in the tails.
std::vector<Interval> cutCells(const std::vector<Footprint>& components, double stepsPerWidth) {
    std::vector<double> breaks;
    for (const Footprint& component : components) {
        breaks.insert(breaks.end(), {component.support.low, component.place.centre, component.support.high});
        std::ranges::transform(component.corners, std::back_inserter(breaks), &Corner::x);
    }
    std::ranges::sort(breaks);
    std::vector<Interval> cells;
    for (std::size_t i = 1; i < breaks.size(); ++i) {
        CancelScope::stopIfCancelled();
        double x = breaks[i - 1];
        while (x < breaks[i]) {
            double step = withoutEnd;
            bool hasMass = false;
            for (const Footprint& component : components) {
                step = std::min(step, stepAt(component, x, stepsPerWidth));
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

Array exactMasses(const Problem& problem, const std::vector<Interval>& cells) {
    Array masses = Array::Zero(std::ssize(cells));
    for (Index m = 0; m < problem.classCount(); ++m) {
        for (const auto& [shape, weight] : problem.likelihoods[m]) {
            masses += problem.priors()[m] * weight * massesIn(cells, shape);
        }
    }
    return masses;
}

/// The midpoint rule for p(x). Cells follow the narrowest component that is near, and never straddle a jump
/// or a kink, so neither the units nor the distance between classes affect its accuracy.
class LineQuadrature final : public Integration {
public:
    LineQuadrature(Problem problem, const ProgressCallback& onProgress) : problem_(std::move(problem)) {
        const bool isByQuantiles = std::ranges::any_of(
            problem_.shapes(), [](const Shape* shape) { return kindOf(*shape).massWidths == 0; });
        const std::vector<Interval> cells =
            isByQuantiles ? quantileCells(problem_, 4000) : quadratureCells(problem_);
        const Matrix middles =
            Matrix::NullaryExpr(1, std::ssize(cells), [&cells](Index, Index n) { return cells[n].at(0.5); });
        const Array lengths =
            Array::NullaryExpr(std::ssize(cells), [&cells](Index n) { return cells[n].length(); });
        const BayesRule rule = problem_.at(middles, onProgress);
        const std::vector<Index> kept = coverPossible(
            middles, rule, isByQuantiles ? exactMasses(problem_, cells) : Array(rule.density() * lengths));
        for (Index n = 0; n < std::ssize(kept); ++n) {
            if (const Interval cell = cells[kept[n]]; points.bulkWeights[n] > 0) {
                (!bulk.empty() && bulk.back().high == cell.low ? bulk.back() : bulk.emplace_back(cell)).high =
                    cell.high;
            }
        }
    }

    /// Exactly, by the cumulative distributions. The outermost regions are taken to reach infinity.
    Confusion confusion(const Decider& decide, const std::vector<Verdict>& verdicts) const override {
        std::vector<Region> regions = regionsOf(decide, toList(points.inputs), verdicts);
        regions.front().range.low = -withoutEnd;
        regions.back().range.high = withoutEnd;
        Confusion found(problem_.classCount());
        for (const auto& [range, verdict] : regions) {
            CancelScope::stopIfCancelled();
            Vector masses = Vector::Zero(problem_.classCount());
            for (Index m = 0; m < masses.size(); ++m) {
                for (const auto& [shape, weight] : problem_.likelihoods[m]) {
                    masses[m] += weight * (cumulative(shape, range.high) - cumulative(shape, range.low));
                }
            }
            found.add(verdict, masses.cwiseProduct(problem_.priors()));
        }
        return found;
    }

private:
    Problem problem_;
};

}  // namespace

std::unique_ptr<Integration> quadratureOnLine(const Problem& problem, const ProgressCallback& onProgress) {
    return problem.inputCount() == 1 && problem.bits().empty()
               ? std::make_unique<LineQuadrature>(problem, onProgress)
               : nullptr;
}

}  // namespace plab
