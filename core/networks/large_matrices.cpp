#include "core/networks/large_matrices.h"

#include <Eigen/Cholesky>
#include <limits>

#include "core/base/progress.h"
#include "core/networks/products.h"

namespace plab {
namespace {

template <class Visit>
void inPieces(Index count, Index workOfEach, const Visit& visit) {
    forEachBlock(
        count,
        [&visit](Index first, Index size) {
            CancelScope::stopIfCancelled();
            visit(first, size);
        },
        itemsAtOnce(workOfEach));
}

}  // namespace

Index itemsAtOnce(Index workOfEach) {
    constexpr Index mostWork = 100'000'000;
    return std::clamp<Index>(mostWork / std::max<Index>(workOfEach, 1), 1, 512);
}

Index pointsForScatter(const Matrix& scatter) {
    return std::min(usualBlock / 4, itemsAtOnce(scatter.size() / 2));
}

Matrix productInPieces(const Matrix& left, const Matrix& right) {
    Matrix product(left.rows(), right.cols());
    inPieces(right.cols(), left.size(), [&](Index first, Index count) {
        multiplyInto(product.middleCols(first, count), left, right.middleCols(first, count));
    });
    return product;
}

Matrix scatterOf(const Matrix& points) {
    Matrix scatter = Matrix::Zero(points.rows(), points.rows());
    inPieces(points.cols(), scatter.size() / 2,
             [&](Index first, Index count) { addLowerScatter(scatter, points.middleCols(first, count)); });
    return scatter.selfadjointView<Eigen::Lower>();
}

Matrix inverseFactor(Matrix covariance) {
    const Index size = covariance.rows();
    Matrix& factor = covariance;  // Its lower triangle takes the covariance's place, a strip at a time
    inPieces(size, factor.size(), [&](Index first, Index count) {
        auto strip = factor.block(first, first, size - first, count);
        strip -= productOf(factor.bottomLeftCorner(size - first, first),
                           factor.block(first, 0, count, first).transpose());
        const Matrix corner = Matrix(strip.topRows(count)).llt().matrixL();
        strip = corner.triangularView<Eigen::Lower>().solve(Matrix(strip.transpose())).transpose();
    });
    Matrix inverse = Matrix::Identity(size, size);
    inPieces(size, factor.size(), [&](Index first, Index count) {
        factor.bottomRightCorner(size - first, size - first)
            .triangularView<Eigen::Lower>()
            .solveInPlace(inverse.block(first, first, size - first, count));
    });
    return inverse;
}

/// The traces of a matrix and of its inverse bound its eigenvalues. Where it has no factor, the result fails
/// to whiten it, at least in its last row.
std::optional<Matrix> inverseFactorIfRegular(const Matrix& covariance, double leastRatio) {
    Matrix inverse = inverseFactor(covariance);
    const Vector last = inverse.bottomRows(1).transpose();
    const bool isRegular = leastRatio * inverse.squaredNorm() * covariance.trace() < 1 &&
                           std::abs(last.dot(covariance * last) - 1) < 1e-6;
    return isRegular ? std::optional(std::move(inverse)) : std::nullopt;
}

/// Cholesky's method with pivots stops where the rest of the inputs follow from those that it has taken.
Matrix flatAxes(const Matrix& covariance, double none) {
    const Index size = covariance.rows();
    Matrix factor(size, size);
    Vector unexplained = covariance.diagonal();
    std::vector<Index> taken;
    for (Index next = 0; unexplained.maxCoeff(&next) > none; taken.push_back(next)) {
        CancelScope::stopIfCancelled();
        const Index rank = std::ssize(taken);
        factor.col(rank) =
            (covariance.col(next) - factor.leftCols(rank) * factor.row(next).head(rank).transpose()) /
            std::sqrt(unexplained[next]);
        unexplained -= factor.col(rank).cwiseAbs2();
        unexplained[next] = -std::numeric_limits<double>::infinity();
    }
    std::vector<Index> rest;
    for (Index d = 0; d < size; ++d) {
        rest.insert(rest.end(), std::isfinite(unexplained[d]) ? 1 : 0, d);
    }

    using Eigen::indexing::all;
    const auto used = Eigen::seqN(0, std::ssize(taken));
    const Matrix upper = factor(taken, used).transpose();
    Matrix weights = -factor(rest, used).transpose();
    inPieces(weights.cols(), upper.size(), [&](Index first, Index count) {
        upper.triangularView<Eigen::Upper>().solveInPlace(weights.middleCols(first, count));
    });
    Matrix axes(size, weights.cols());
    axes(taken, all) = weights;
    axes(rest, all) = Matrix::Identity(weights.cols(), weights.cols());
    return productInPieces(axes, inverseFactor(scatterOf(axes.transpose())).transpose());
}

}  // namespace plab
