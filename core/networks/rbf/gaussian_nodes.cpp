#include "core/networks/rbf/gaussian_nodes.h"

#include <numeric>
#include <span>

#include "core/kernels/exponentials.h"
#include "core/networks/large_matrices.h"
#include "core/networks/products.h"

namespace plab {
namespace {

/// A node on one point would have no width. The floor is a proportion of the mean variance of the nodes,
/// and never less than a tiny share of the data's variance, which is 1.
void floorVariances(GaussianNodes& nodes) {
    const double typical = (nodes.variances.transpose() * nodes.proportions.matrix()).mean();
    const double evenlySpaced =
        1.0 / static_cast<double>(nodes.proportions.size() * nodes.proportions.size());
    nodes.variances = nodes.variances.cwiseMax(typical > 1e-20 ? 0.05 * typical : evenlySpaced);
}

struct Cell {
    Cell(const Matrix& points, std::span<std::int32_t> held)
        : members(held), mean(Vector::Zero(points.rows())), scatter(mean) {
        if (points.rows() > 2) {
            sumByPoint(points);
            return;
        }
        for (Index d = 0; d < points.rows(); ++d) {
            // Summing offsets from a member makes the scatter of identical points exactly 0.
            const double origin = points(d, members.front());
            double offsets = 0;
            for (const Index n : members) {
                offsets += points(d, n) - origin;
            }
            const double centre = origin + offsets / static_cast<double>(members.size());
            double squares = 0;
            for (const Index n : members) {
                squares += (points(d, n) - centre) * (points(d, n) - centre);
            }
            mean[d] = centre;
            scatter[d] = squares;
        }
    }

    /// The same sums, in the order in which many inputs lie in memory.
    void sumByPoint(const Matrix& points) {
        const Vector origin = points.col(members.front());
        for (const Index n : members) {
            mean += points.col(n) - origin;
        }
        mean = origin + mean / static_cast<double>(members.size());
        for (const Index n : members) {
            scatter += (points.col(n) - mean).cwiseAbs2();
        }
    }

    std::span<std::int32_t> members;
    Vector mean;
    Vector scatter;
};

/// Whether the exponents may be multiplied out into terms in 1, x and x². With several inputs, matrix
/// products are then far quicker, but a node that lies thousands of widths from the origin would lose its
/// digits.
bool suitsPowers(const GaussianNodes& nodes) {
    return nodes.means.cols() > 4 && (nodes.means.array().square() < 1e5 * nodes.variances.array()).all();
}

/// Returns 1, then each input, then each square, for each point.
Matrix powersOf(const Eigen::Ref<const Matrix>& points) {
    Matrix powers(1 + 2 * points.rows(), points.cols());
    powers << Matrix::Ones(1, points.cols()), points, points.cwiseAbs2();
    return powers;
}

/// Returns what each node's exponent has of those powers, nodes × powers.
Matrix factorsOfPowers(const GaussianNodes& nodes) {
    const Matrix pulls = nodes.means.cwiseQuotient(nodes.variances);
    Matrix factors(pulls.rows(), 1 + 2 * pulls.cols());
    factors << -0.5 * pulls.cwiseProduct(nodes.means).rowwise().sum(), pulls,
        -0.5 * nodes.variances.cwiseInverse();
    return factors;
}

/// Returns the sums that `kernels::addMoments` gives, by matrix products.
Eigen::ArrayXXd momentsByPowers(const GaussianNodes& nodes, const Array& logPeaks, const Matrix& points,
                                const ProgressCallback& onProgress) {
    constexpr Index pointsAtOnce = 128;
    Matrix factors = factorsOfPowers(nodes);
    factors.col(0) += logPeaks.max(-1e300).matrix();
    Eigen::ArrayXXd sums = Eigen::ArrayXXd::Zero(factors.rows(), factors.cols());
    forEachBlock(
        points.cols(),
        [&](Index first, Index count) {
            onProgress(static_cast<double>(first) / static_cast<double>(points.cols()));
            const Matrix powers = powersOf(points.middleCols(first, count));
            Matrix shares = productOf(factors, powers);
            for (auto own : shares.colwise()) {
                own.array() -= own.maxCoeff();
            }
            kernels::expInPlace(shares.data(), shares.size());
            for (auto own : shares.colwise()) {
                own *= 1 / own.sum();
            }
            multiplyInto(sums, shares, powers.transpose(), Into::Add);
        },
        pointsAtOnce);
    const auto means = nodes.means.array();
    const Eigen::ArrayXXd plain = sums.middleCols(1, points.rows());
    sums.middleCols(1, points.rows()) = plain - means.colwise() * sums.col(0);
    sums.rightCols(points.rows()) -= means * (plain + sums.middleCols(1, points.rows()));
    return sums;
}

Eigen::ArrayXXd momentsByKernel(const GaussianNodes& nodes, const Array& logPeaks, const Matrix& points,
                                const ProgressCallback& onProgress) {
    const Matrix sharpness = -0.5 * nodes.variances.cwiseInverse();
    const kernels::Mixture mixture{static_cast<std::size_t>(logPeaks.size()),
                                   static_cast<std::size_t>(points.rows()), nodes.means.data(),
                                   sharpness.data(), logPeaks.data()};
    Eigen::ArrayXXd sums = Eigen::ArrayXXd::Zero(logPeaks.size(), 1 + 2 * points.rows());
    forEachBlock(
        points.cols(),
        [&](Index start, Index count) {
            onProgress(static_cast<double>(start) / static_cast<double>(points.cols()));
            kernels::addMoments(mixture, points.col(start).data(), count, sums.data());
        },
        8 * itemsAtOnce(32 * nodes.means.size()));
    return sums;
}

}  // namespace

Eigen::ArrayXXd GaussianNodes::exponents(const Matrix& points) const {
    if (suitsPowers(*this)) {
        return productOf(factorsOfPowers(*this), powersOf(points)).transpose().cwiseMin(0);
    }
    Eigen::ArrayXXd result = Eigen::ArrayXXd::Zero(points.cols(), means.rows());
    for (Index d = 0; d < points.rows(); ++d) {
        const Array values = points.row(d);
        for (Index k = 0; k < means.rows(); ++k) {
            result.col(k) += -0.5 / variances(k, d) * (means(k, d) - values).square();
        }
    }
    return result;
}

GaussianNodes splitIntoNodes(const Matrix& points, int count, const ProgressCallback& onProgress) {
    std::vector<std::int32_t> indices(points.cols());
    std::iota(indices.begin(), indices.end(), 0);
    std::vector<Cell> cells{Cell(points, indices)};
    while (std::ssize(cells) < count) {
        onProgress(0);
        Cell& widest =
            *std::ranges::max_element(cells, {}, [](const Cell& cell) { return cell.scatter.sum(); });
        // Standardised inputs all scatter alike at first. The first wins such a tie, so that rounding does
        // not decide it.
        const double most = widest.scatter.maxCoeff() * (1 - 1e-9);
        const Index axis = std::find_if(widest.scatter.begin(), widest.scatter.end(),
                                        [most](double own) { return own >= most; }) -
                           widest.scatter.begin();
        const std::span<std::int32_t> all = widest.members;
        const std::size_t below =
            std::stable_partition(all.begin(), all.end(),
                                  [&](Index n) { return points(axis, n) < widest.mean[axis]; }) -
            all.begin();
        if (below == 0 || below == all.size()) {
            break;
        }
        widest = Cell(points, all.first(below));
        cells.emplace_back(points, all.subspan(below));
    }

    const Index found = std::ssize(cells);
    GaussianNodes nodes{Matrix(found, points.rows()), Matrix(found, points.rows()), Array(found)};
    for (Index k = 0; k < found; ++k) {
        const auto size = static_cast<double>(cells[k].members.size());
        nodes.means.row(k) = cells[k].mean;
        nodes.variances.row(k) = cells[k].scatter / size;
        nodes.proportions[k] = size / static_cast<double>(points.cols());
    }
    floorVariances(nodes);
    return nodes;
}

GaussianNodes withTailNodes(GaussianNodes nodes, const Matrix& points, int count,
                            const ProgressCallback& onProgress) {
    Array nearness = Array::Constant(points.cols(), std::numeric_limits<double>::lowest());
    GaussianNodes newest = nodes;
    for (int added = 0; added < count; ++added) {
        forEachBlock(points.cols(), [&](Index first, Index size) {
            onProgress(0);
            nearness.segment(first, size) =
                nearness.segment(first, size)
                    .max(newest.exponents(points.middleCols(first, size)).rowwise().maxCoeff());
        });
        Index furthest = 0;
        if (nearness.minCoeff(&furthest) == 0) {
            break;
        }
        Index nearest = 0;
        nodes.exponents(points.col(furthest)).row(0).maxCoeff(&nearest);
        newest = {points.col(furthest).transpose(), nodes.variances.row(nearest), Array::Zero(1)};
        const Index total = nodes.means.rows() + 1;
        nodes = {(Matrix(total, points.rows()) << nodes.means, newest.means).finished(),
                 (Matrix(total, points.rows()) << nodes.variances, newest.variances).finished(),
                 (Array(total) << nodes.proportions, 0).finished()};
    }
    return nodes;
}

GaussianNodes emIteration(const GaussianNodes& nodes, const Matrix& points,
                          const ProgressCallback& onProgress) {
    const Array logPeaks = nodes.proportions.log() - 0.5 * nodes.variances.array().log().rowwise().sum();
    // Moments are taken about the old means, where they lose no digits.
    const Index dimensions = points.rows();
    const Eigen::ArrayXXd sums =
        (suitsPowers(nodes) ? momentsByPowers : momentsByKernel)(nodes, logPeaks, points, onProgress);
    const Array mass = sums.col(0) + 1e-12;
    const auto first = sums.middleCols(1, dimensions);
    const auto second = sums.rightCols(dimensions);
    const Eigen::ArrayXXd shift = first.colwise() / mass;
    GaussianNodes next{nodes.means + shift.matrix(), second.colwise() / mass - shift.square(),
                       mass / mass.sum()};
    floorVariances(next);
    return next;
}

}  // namespace plab
