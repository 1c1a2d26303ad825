#include <algorithm>
#include <map>
#include <numbers>
#include <span>

#include "core/problem/integration/integration.h"
#include "core/problem/integration/plane_cells.h"

namespace plab {
namespace {

Matrix jointDensities(const BayesRule& rule) {
    return rule.posteriors.array().isNaN().select(0, rule.posteriors) * rule.density().matrix().asDiagonal();
}

/// The plain midpoint rule, which for smooth functions of Gaussians beats any cubic one. Each rectangle is
/// small beside every component that reaches it, so neither the units nor the distances between classes
/// affect accuracy.
class PlaneQuadrature final : public Integration {
public:
    PlaneQuadrature(Problem problem, const PlaneCells& planned, const ProgressCallback& onProgress)
        : problem_(std::move(problem)) {
        const std::vector<Rectangle>& cells = planned.rectangles;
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
        const BayesRule rule = problem_.at(centres, partOfProgress(onProgress, 0, 2));
        if (planned.masses.size() > 0) {
            masses_ = planned.masses / planned.masses.sum();
            cover(std::move(centres), rule, masses_.colwise().sum().transpose());
            return;
        }
        cover(std::move(centres), rule, rule.density() * sizes_.colwise().prod().transpose().array());

        // Two thirds of the centre and a twelfth of each corner is exact for cubics.
        const Matrix atCorners = jointDensities(problem_.at(corners_, partOfProgress(onProgress, 1, 2)));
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
        // Many cells' lattices are decided in one call, which costs a model in another process much less.
        constexpr Index mostPoints = 65'536;
        for (Index first = 0; first < masses_.cols();) {
            std::vector<Matrix> lattices;
            std::vector<double> all;
            for (Index n = first; n < masses_.cols() && std::ssize(all) < 2 * mostPoints; ++n) {
                const bool isWhole =
                    masses_.col(n).sum() < 1e-8 || std::ranges::all_of(cornersOf_[n], [&](Index corner) {
                        return atCorners[corner] == verdicts[n];
                    });
                const Matrix& lattice = lattices.emplace_back(isWhole ? Matrix() : latticeIn(n));
                all.insert(all.end(), lattice.data(), lattice.data() + lattice.size());
            }
            const std::vector<Verdict> decided =
                all.empty() ? std::vector<Verdict>()
                            : decide(Eigen::Map<const Matrix>(all.data(), 2, std::ssize(all) / 2));
            std::span<const Verdict> left = decided;
            for (const Matrix& lattice : lattices) {
                if (lattice.size() == 0) {
                    found.add(verdicts[first], masses_.col(first));
                } else {
                    shareOut(found, first, lattice, left);
                }
                left = left.subspan(lattice.cols());
                ++first;
            }
        }
        return found;
    }

private:
    void shareOut(Confusion& found, Index cell, const Matrix& lattice,
                  std::span<const Verdict> verdicts) const {
        const Matrix logs = problem_.at(lattice).logLikelihoods;
        Eigen::ArrayXXd parts = (logs.colwise() - logs.rowwise().maxCoeff().eval()).array().exp();
        parts = parts.isNaN().select(1, parts);  // A class may be unable to produce any of them.
        parts.colwise() *= (masses_.col(cell).array() / parts.rowwise().sum()).eval();
        for (Index i = 0; i < lattice.cols(); ++i) {
            found.add(verdicts[i], parts.col(i).matrix());
        }
    }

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

std::unique_ptr<Integration> quadratureInPlane(const Problem& problem, const ProgressCallback& onProgress) {
    const PlaneCells planned = problem.inputCount() == 2 ? planeCells(problem) : PlaneCells();
    return planned.rectangles.empty() ? nullptr
                                      : std::make_unique<PlaneQuadrature>(problem, planned, onProgress);
}

}  // namespace plab
