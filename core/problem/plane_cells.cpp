#include "core/problem/plane_cells.h"

#include <map>

namespace plab {
namespace {

using Rectangle = std::array<Interval, 2>;

constexpr double reachInDeviations = 5;  // Deviations; 4e-6 of a Gaussian in the plane lies beyond

/// Whether any of the rectangle may lie within reach of the component.
bool touches(const Rectangle& box, const Component& component) {
    const Placement first = placement(component.shape);
    const SecondInput& second = component.second.value();
    const Interval u{(box[0].low - first.centre) / first.width, (box[0].high - first.centre) / first.width};
    const Interval v{(box[1].low - second.mean) / second.sd, (box[1].high - second.mean) / second.sd};
    const double rho = second.correlation;
    const auto isNear = [rho](double a, double b) {
        return a * a - 2 * rho * a * b + b * b < reachInDeviations * reachInDeviations * (1 - rho * rho);
    };
    // The nearest point is the centre, or the nearest point of one of the four sides.
    return (u.contains(0) && v.contains(0)) || isNear(u.low, v.clamp(rho * u.low)) ||
           isNear(u.high, v.clamp(rho * u.high)) || isNear(u.clamp(rho * v.low), v.low) ||
           isNear(u.clamp(rho * v.high), v.high);
}

/// Halves the box until its sides are under `step` conditional deviations of each component near it.
void cut(const Rectangle& box, std::vector<const Component*> near, double step, std::size_t most,
         std::vector<Rectangle>& cells) {
    std::erase_if(near, [&box](const Component* component) { return !touches(box, *component); });
    if (near.empty() || cells.size() > most) {
        return;
    }
    std::array<double, 2> excess{};
    for (const Component* component : near) {
        const double longest = step * component->second->narrowing();
        excess[0] = std::max(excess[0], box[0].length() / (longest * placement(component->shape).width));
        excess[1] = std::max(excess[1], box[1].length() / (longest * component->second->sd));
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

std::vector<Rectangle> rectanglesOf(const Problem& problem) {
    std::vector<const Component*> components;
    for (const ClassSpec& owner : problem.classes()) {
        for (const Component& component : owner.likelihood) {
            components.push_back(&component);
        }
    }
    const std::size_t most = 40'000 + 100 * components.size();
    std::vector<Rectangle> cells;
    for (int attempt = 0; cells.empty() || cells.size() > most; ++attempt) {
        cells.clear();
        cut({problem.extent(0).padded(0.13), problem.extent(1).padded(0.13)}, components,
            0.33 * std::pow(1.41, attempt), most, cells);
    }
    return cells;
}

Matrix jointDensities(const Problem& problem, const Matrix& points) {
    const BayesRule rule = problem.at(points);
    return rule.posteriors.array().isNaN().select(0, rule.posteriors) * rule.density.matrix().asDiagonal();
}

}  // namespace

PlaneCells::PlaneCells(const Problem& problem) {
    const std::vector<Rectangle> cells = rectanglesOf(problem);
    centres.resize(2, std::ssize(cells));
    sizes.resize(2, std::ssize(cells));
    std::map<std::pair<double, double>, Index> cornerIndex;
    for (Index n = 0; const auto& [x, y] : cells) {
        centres.col(n) << x.at(0.5), y.at(0.5);
        sizes.col(n++) << x.length(), y.length();
        const auto indexOf = [&cornerIndex](double a, double b) {
            return cornerIndex.try_emplace({a, b}, std::ssize(cornerIndex)).first->second;
        };
        cornersOf.push_back(
            {indexOf(x.low, y.low), indexOf(x.high, y.low), indexOf(x.low, y.high), indexOf(x.high, y.high)});
    }
    corners.resize(2, std::ssize(cornerIndex));
    for (const auto& [corner, index] : cornerIndex) {
        corners.col(index) << corner.first, corner.second;
    }

    // Two thirds of the centre and a twelfth of each corner is exact for cubics.
    const Matrix atCorners = jointDensities(problem, corners);
    jointMasses = 8 * jointDensities(problem, centres);
    for (Index n = 0; n < centres.cols(); ++n) {
        jointMasses.col(n) =
            (jointMasses.col(n) + atCorners(Eigen::indexing::all, cornersOf[n]).rowwise().sum()) *
            sizes.col(n).prod();
    }
    jointMasses /= jointMasses.sum();
}

}  // namespace plab
