#include "core/problem/integration/plane_cells.h"

#include <algorithm>

#include "core/base/limits.h"
#include "core/problem/integration/quantile_cells.h"

namespace plab {
namespace {

/// This says where a component of two inputs has its mass.
struct PlaneFootprint {
    std::array<Placement, 2> along;
    double correlation = 0;

    /// Whether any of the rectangle may lie within reach of it.
    bool touches(const Rectangle& box) const {
        constexpr double reach = 5;  // Deviations; 4e-6 of a Gaussian in the plane lies beyond
        const auto standardised = [&](std::size_t d) {
            return Interval{(box.at(d).low - along.at(d).centre) / along.at(d).width,
                            (box.at(d).high - along.at(d).centre) / along.at(d).width};
        };
        const Interval u = standardised(0);
        const Interval v = standardised(1);
        const double rho = correlation;
        const auto isNear = [rho](double a, double b) {
            return a * a - 2 * rho * a * b + b * b < reach * reach * (1 - rho * rho);
        };
        // The nearest point is the centre, or the nearest point of one of the four sides.
        return (u.contains(0) && v.contains(0)) || isNear(u.low, v.clamp(rho * u.low)) ||
               isNear(u.high, v.clamp(rho * u.high)) || isNear(u.clamp(rho * v.low), v.low) ||
               isNear(u.clamp(rho * v.high), v.high);
    }
};

/// Halves the box until its sides are under `step` conditional deviations of each component near it.
void cut(const Rectangle& box, std::vector<const PlaneFootprint*> near, double step, std::size_t most,
         std::vector<Rectangle>& cells) {
    if (constexpr std::size_t many = 100; near.size() > many) {
        CancelScope::stopIfCancelled();
    }
    std::erase_if(near, [&box](const PlaneFootprint* component) { return !component->touches(box); });
    if (near.empty() || cells.size() > most) {
        return;
    }
    std::array<double, 2> excess{};
    for (const PlaneFootprint* component : near) {
        const double longest = step * std::sqrt(1 - component->correlation * component->correlation);
        excess[0] = std::max(excess[0], box[0].length() / (longest * component->along[0].width));
        excess[1] = std::max(excess[1], box[1].length() / (longest * component->along[1].width));
    }
    const std::size_t side = excess[0] > excess[1] ? 0 : 1;
    if (excess.at(side) <= 1) {
        cells.push_back(box);
        return;
    }
    const Interval whole = box.at(side);
    for (const Interval half : {Interval{whole.low, whole.at(0.5)}, Interval{whole.at(0.5), whole.high}}) {
        Rectangle part = box;
        part.at(side) = half;
        cut(part, near, step, most, cells);
    }
}

/// Round ones along it, two deviations apart. False if it is too thin for that.
bool addFootprints(std::vector<PlaneFootprint>& components, const Path& path) {
    constexpr double longest = 4000;  // Deviations
    const Index pieces = path.points().cols() - 1;
    const Matrix steps = path.points().rightCols(pieces) - path.points().leftCols(pieces);
    const double width = path.sd();
    if (steps.colwise().norm().sum() > longest * width) {
        return false;
    }
    for (Index k = 0; k < pieces; ++k) {
        const int count = 1 + static_cast<int>(steps.col(k).norm() / (2 * width));
        for (int i = 0; i <= count; ++i) {
            const Vector centre = path.points().col(k) + steps.col(k) * i / count;
            components.push_back({{Placement{centre[0], width}, Placement{centre[1], width}}});
        }
    }
    return true;
}

std::vector<Rectangle> rectanglesOf(const Problem& problem) {
    std::vector<PlaneFootprint> components;
    bool isThin = false;
    for (const Shape* shape : problem.shapes()) {
        const auto* path = std::get_if<Path>(shape);
        isThin = isThin || path != nullptr || std::abs(correlationOf(*shape)) > limits::correlation;
        if (path == nullptr) {
            components.push_back({{placement(*shape, 0), placement(*shape, 1)}, correlationOf(*shape)});
        } else if (!addFootprints(components, *path)) {
            return {};
        }
    }
    std::vector<const PlaneFootprint*> all;
    std::ranges::transform(components, std::back_inserter(all),
                           [](const PlaneFootprint& own) { return &own; });
    const std::size_t most = 40'000 + 100 * problem.shapes().size();
    std::vector<Rectangle> cells;
    for (int attempt = 0; cells.empty() || cells.size() > most; ++attempt) {
        cells.clear();
        if (constexpr int coarsest = 3; isThin && attempt > coarsest) {
            break;  // Its sides would be longer than a deviation
        }
        cut({problem.extent(0).padded(0.13), problem.extent(1).padded(0.13)}, all,
            0.33 * std::pow(1.41, attempt), most, cells);
    }
    return cells;
}

bool isProduct(const Shape* shape) {
    return !std::holds_alternative<Path>(*shape) && correlationOf(*shape) == 0;
}

PlaneCells gridOf(const Problem& problem) {
    constexpr int side = 180;
    const std::array axes{quantileCells(problem.marginal(0), side), quantileCells(problem.marginal(1), side)};
    std::vector<Rectangle> cells;
    Matrix centres(2, std::ssize(axes[0]) * std::ssize(axes[1]));
    for (const Interval y : axes[1]) {
        for (const Interval x : axes[0]) {
            centres.col(std::ssize(cells)) << x.at(0.5), y.at(0.5);
            cells.push_back({x, y});
        }
    }
    Matrix masses = Matrix::Zero(problem.classCount(), centres.cols());
    for (Index m = 0; m < masses.rows(); ++m) {
        for (const auto& [shape, weight] : problem.likelihoods[m]) {
            CancelScope::stopIfCancelled();
            const Matrix own = massesIn(axes[0], marginal(shape, 0)).matrix() *
                               massesIn(axes[1], marginal(shape, 1)).matrix().transpose();
            masses.row(m) += problem.priors()[m] * weight * own.reshaped().transpose();
        }
    }
    const Array logDensity = problem.at(centres).logDensity;
    std::vector<Index> kept;
    std::vector<Rectangle> possible;
    for (Index n = 0; n < masses.cols(); ++n) {
        if (masses.col(n).sum() > 1e-12 && std::isfinite(logDensity[n])) {
            kept.push_back(n);
            possible.push_back(cells[n]);
        }
    }
    return {possible, masses(Eigen::indexing::all, kept)};
}

}  // namespace

PlaneCells planeCells(const Problem& problem) {
    const bool isSmooth = std::ranges::all_of(problem.shapes(), [](const Shape* shape) {
        return std::holds_alternative<Gaussian>(*shape) || std::holds_alternative<Path>(*shape);
    });
    if (isSmooth) {
        return {rectanglesOf(problem), {}};
    }
    return std::ranges::all_of(problem.shapes(), isProduct) ? gridOf(problem) : PlaneCells();
}

}  // namespace plab
