#include <algorithm>
#include <boost/container_hash/hash.hpp>
#include <mutex>
#include <numbers>
#include <span>
#include <unordered_map>

#include "core/problem/integration/integration.h"
#include "core/problem/integration/plane_cells.h"

namespace plab {
namespace {

Matrix jointDensities(const BayesRule& rule) {
    return rule.posteriors.array().isNaN().select(0, rule.posteriors) * rule.density().matrix().asDiagonal();
}

/// What only the boundaries of decisions need of the cells.
struct CellEdges {
    explicit CellEdges(const std::vector<Rectangle>& cells) {
        using Place = std::pair<double, double>;
        std::unordered_map<Place, Index, boost::hash<Place>> indices(2 * cells.size());
        const auto indexOf = [&indices](double a, double b) {
            return indices.try_emplace({a, b}, std::ssize(indices)).first->second;
        };
        for (const auto& [x, y] : cells) {
            cornersOf.push_back({indexOf(x.low, y.low), indexOf(x.high, y.low), indexOf(x.low, y.high),
                                 indexOf(x.high, y.high)});
        }
        corners.resize(2, std::ssize(indices));
        for (const auto& [corner, index] : indices) {
            corners.col(index) << corner.first, corner.second;
        }
    }

    Matrix corners;  ///< It is 2 × K, and has each only once.
    std::vector<std::array<Index, 4>> cornersOf;
    Matrix masses;  ///< It has those of each class in each cell, M × N. They sum to 1.
};

/// The plain midpoint rule, which for smooth functions of Gaussians beats any cubic one. Each rectangle is
/// small beside every component that reaches it, so neither the units nor the distances between classes
/// affect accuracy.
class PlaneQuadrature final : public Integration {
public:
    PlaneQuadrature(Problem problem, PlaneCells planned, const ProgressCallback& onProgress)
        : problem_(std::move(problem)), planned_(std::move(planned)) {
        Matrix centres(2, std::ssize(planned_.rectangles));
        sizes_.resizeLike(centres);
        for (Index n = 0; const auto& [x, y] : planned_.rectangles) {
            centres.col(n) << x.at(0.5), y.at(0.5);
            sizes_.col(n++) << x.length(), y.length();
        }
        const BayesRule rule = problem_.at(centres, onProgress);
        if (planned_.masses.size() > 0) {
            cover(std::move(centres), rule, planned_.masses.colwise().sum().transpose());
        } else {
            atCentres_ = jointDensities(rule);
            cover(std::move(centres), rule, rule.density() * sizes_.colwise().prod().transpose().array());
        }
    }

    /// A cell that a boundary crosses is shared out by a lattice of points within it.
    Confusion confusion(const Decider& decide, const std::vector<Verdict>& verdicts) const override {
        Confusion found(problem_.classCount());
        const auto& [corners, cornersOf, masses] = edges();
        const std::vector<Verdict> atCorners = decide(corners);
        // Many cells' lattices are decided in one call, which costs a model in another process much less.
        constexpr Index mostPoints = 65'536;
        for (Index first = 0; first < masses.cols();) {
            std::vector<Matrix> lattices;
            std::vector<double> all;
            for (Index n = first; n < masses.cols() && std::ssize(all) < 2 * mostPoints; ++n) {
                const bool isWhole =
                    masses.col(n).sum() < 1e-8 || std::ranges::all_of(cornersOf[n], [&](Index corner) {
                        return atCorners[corner] == verdicts[n];
                    });
                const Matrix& lattice = lattices.emplace_back(isWhole ? Matrix() : latticeIn(n));
                all.insert(all.end(), lattice.data(), lattice.data() + lattice.size());
            }
            const std::vector<Verdict> decided =
                all.empty() ? std::vector<Verdict>()
                            : decide(Eigen::Map<const Matrix>(all.data(), 2, std::ssize(all) / 2));
            std::span<const Verdict> left = decided;
            const Matrix logs =
                problem_.at(Eigen::Map<const Matrix>(all.data(), 2, std::ssize(all) / 2)).logLikelihoods;
            for (const Matrix& lattice : lattices) {
                if (lattice.size() == 0) {
                    found.add(verdicts[first], masses.col(first));
                } else {
                    shareOut(found, first, logs.middleCols(logs.cols() - std::ssize(left), lattice.cols()),
                             left);
                }
                left = left.subspan(lattice.cols());
                ++first;
            }
        }
        return found;
    }

private:
    /// They are made when first needed, since most frames of a drag are not scored.
    const CellEdges& edges() const {
        const std::scoped_lock lock(edgesMutex_);
        if (edges_) {
            return *edges_;
        }
        CellEdges made(planned_.rectangles);
        made.masses = planned_.masses;
        if (made.masses.size() == 0) {
            // Two thirds of the centre and a twelfth of each corner is exact for cubics.
            const Matrix atCorners = jointDensities(problem_.at(made.corners));
            made.masses = 8 * atCentres_;
            for (Index n = 0; n < made.masses.cols(); ++n) {
                for (const Index corner : made.cornersOf[n]) {
                    made.masses.col(n) += atCorners.col(corner);
                }
                made.masses.col(n) *= sizes_.col(n).prod();
            }
        }
        made.masses /= made.masses.sum();
        return edges_.emplace(std::move(made));
    }

    void shareOut(Confusion& found, Index cell, const Matrix& logs, std::span<const Verdict> verdicts) const {
        Eigen::ArrayXXd parts = (logs.colwise() - logs.rowwise().maxCoeff().eval()).array().exp();
        parts = parts.isNaN().select(1, parts);  // A class may be unable to produce any of them.
        parts.colwise() *= (edges_->masses.col(cell).array() / parts.rowwise().sum()).eval();
        for (Index i = 0; i < logs.cols(); ++i) {
            found.add(verdicts[i], parts.col(i).matrix());
        }
    }

    /// A golden-ratio lattice over a cell, with more points for a heavier cell. Each cell's is shifted
    /// differently, so that errors along a straight boundary cancel.
    Matrix latticeIn(Index cell) const {
        const auto count =
            static_cast<Index>(std::clamp(10000 * std::pow(edges_->masses.col(cell).sum(), 0.6), 6.0, 500.0));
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
    PlaneCells planned_;
    Matrix sizes_;      ///< 2 × N
    Matrix atCentres_;  ///< It has the joint densities, unless the cells' masses are known.
    mutable std::mutex edgesMutex_;
    mutable std::optional<CellEdges> edges_;
};

}  // namespace

std::unique_ptr<Integration> quadratureInPlane(const Problem& problem, const ProgressCallback& onProgress) {
    const PlaneCells planned = problem.inputCount() == 2 ? planeCells(problem) : PlaneCells();
    return planned.rectangles.empty() ? nullptr
                                      : std::make_unique<PlaneQuadrature>(problem, planned, onProgress);
}

}  // namespace plab
