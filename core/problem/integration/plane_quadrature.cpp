#include <algorithm>
#include <map>
#include <numbers>

#include "core/problem/integration/integration.h"

namespace plab {
namespace {

using Rectangle = std::array<Interval, 2>;

/// Where a component of two inputs has its mass.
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

std::vector<Rectangle> rectanglesOf(const Problem& problem) {
    std::vector<PlaneFootprint> components;
    for (const Shape* shape : problem.shapes()) {
        components.push_back({{placement(*shape, 0), placement(*shape, 1)}, correlationOf(*shape)});
    }
    std::vector<const PlaneFootprint*> all;
    std::ranges::transform(components, std::back_inserter(all),
                           [](const PlaneFootprint& own) { return &own; });
    const std::size_t most = 40'000 + 100 * components.size();
    std::vector<Rectangle> cells;
    for (int attempt = 0; cells.empty() || cells.size() > most; ++attempt) {
        cells.clear();
        cut({problem.extent(0).padded(0.13), problem.extent(1).padded(0.13)}, all,
            0.33 * std::pow(1.41, attempt), most, cells);
    }
    return cells;
}

Matrix jointDensities(const BayesRule& rule) {
    return rule.posteriors.array().isNaN().select(0, rule.posteriors) * rule.density.matrix().asDiagonal();
}

/// The plain midpoint rule, which for smooth functions of Gaussians beats any cubic one. Each rectangle is
/// small beside every component that reaches it, so neither the units nor the distances between classes
/// affect accuracy.
class PlaneQuadrature final : public Integration {
public:
    explicit PlaneQuadrature(Problem problem) : problem_(std::move(problem)) {
        const std::vector<Rectangle> cells = rectanglesOf(problem_);
        Matrix centres(2, std::ssize(cells));
        sizes_.resizeLike(centres);
        std::map<std::pair<double, double>, Index> cornerIndex;
        for (Index n = 0; const auto& [x, y] : cells) {
            centres.col(n) << x.at(0.5), y.at(0.5);
            sizes_.col(n++) << x.length(), y.length();
            const auto indexOf = [&cornerIndex](double a, double b) {
                return cornerIndex.try_emplace({a, b}, std::ssize(cornerIndex)).first->second;
            };
            cornersOf_.push_back({indexOf(x.low, y.low), indexOf(x.high, y.low), indexOf(x.low, y.high),
                                  indexOf(x.high, y.high)});
        }
        corners_.resize(2, std::ssize(cornerIndex));
        for (const auto& [corner, index] : cornerIndex) {
            corners_.col(index) << corner.first, corner.second;
        }
        const BayesRule rule = problem_.at(centres);
        cover(std::move(centres), rule, sizes_.colwise().prod().transpose());

        // Two thirds of the centre and a twelfth of each corner is exact for cubics.
        const Matrix atCorners = jointDensities(problem_.at(corners_));
        masses_ = 8 * jointDensities(rule);
        for (Index n = 0; n < masses_.cols(); ++n) {
            masses_.col(n) =
                (masses_.col(n) + atCorners(Eigen::indexing::all, cornersOf_[n]).rowwise().sum()) *
                sizes_.col(n).prod();
        }
        masses_ /= masses_.sum();
    }

    /// A cell that a boundary crosses is shared out by a lattice of points within it.
    Confusion confusion(const Decider& decide, const std::vector<Verdict>& verdicts) const override {
        Confusion found(problem_.classCount());
        const std::vector<Verdict> atCorners = decide(corners_);
        for (Index n = 0; n < masses_.cols(); ++n) {
            const auto masses = masses_.col(n);
            if (masses.sum() < 1e-8 || std::ranges::all_of(cornersOf_[n], [&](Index corner) {
                    return atCorners[corner] == verdicts[n];
                })) {
                found.add(verdicts[n], masses);
                continue;
            }
            const Matrix lattice = latticeIn(n);
            const Matrix logs = problem_.at(lattice).logLikelihoods;
            Eigen::ArrayXXd parts = (logs.colwise() - logs.rowwise().maxCoeff()).array().exp();
            parts.colwise() *= (masses.array() / parts.rowwise().sum()).eval();
            for (Index i = 0; const Verdict& verdict : decide(lattice)) {
                found.add(verdict, parts.col(i++).matrix());
            }
        }
        return found;
    }

private:
    /// A golden-ratio lattice over a cell, with more points for a heavier cell. Each cell's is shifted
    /// differently, so that errors along a straight boundary cancel.
    Matrix latticeIn(Index cell) const {
        const auto count =
            static_cast<Index>(std::clamp(10000 * std::pow(masses_.col(cell).sum(), 0.6), 6.0, 500.0));
        const auto fraction = [](double value) { return value - std::floor(value); };
        const double across = fraction(static_cast<double>(cell) * std::numbers::sqrt2);
        const double up = fraction(static_cast<double>(cell) * std::numbers::sqrt3);
        Matrix lattice(2, count);
        for (Index i = 0; i < count; ++i) {
            const auto place = static_cast<double>(i);
            const Eigen::Array2d within((place + across) / static_cast<double>(count),
                                        fraction(up + place * std::numbers::phi));
            lattice.col(i) = points.inputs.col(cell).array() + (within - 0.5) * sizes_.col(cell).array();
        }
        return lattice;
    }

    Problem problem_;
    Matrix sizes_;    ///< 2 × N
    Matrix corners_;  ///< 2 × K, each only once
    std::vector<std::array<Index, 4>> cornersOf_;
    Matrix masses_;  ///< Of each class in each cell, M × N. They sum to 1.
};

}  // namespace

std::unique_ptr<Integration> quadratureInPlane(const Problem& problem) {
    return problem.inputCount() == 2 ? std::make_unique<PlaneQuadrature>(problem) : nullptr;
}

}  // namespace plab
