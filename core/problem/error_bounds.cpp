#include "core/problem/error_bounds.h"

#include <Eigen/Cholesky>
#include <Eigen/Eigenvalues>
#include <boost/math/tools/minima.hpp>

namespace plab {

std::optional<ErrorBounds> errorBounds(const Problem& problem) {
    const std::vector<const Shape*> shapes = problem.shapes();
    const auto* first = std::get_if<Gaussian>(shapes.front());
    const auto* second = std::get_if<Gaussian>(shapes.back());
    if (shapes.size() != 2 || first == nullptr || second == nullptr || problem.priors().minCoeff() == 0) {
        return std::nullopt;
    }

    // Along axes on which the first is N(0, 1) and the second is N(apart, variances), all independent.
    const Vector between = (toPoints(second->mean) - toPoints(first->mean)).transpose();
    const Matrix one = first->covariance();
    const Matrix other = second->covariance();
    Array variances = other.diagonal().cwiseQuotient(one.diagonal());
    Array apart = between.array() / one.diagonal().array().sqrt();
    if (!one.isDiagonal(0) || !other.isDiagonal(0)) {
        const Eigen::LLT<Matrix> root(one);
        const Matrix half = root.matrixL().solve(other);
        const Eigen::SelfAdjointEigenSolver<Matrix> axes(root.matrixL().solve(half.transpose()));
        variances = axes.eigenvalues().cwiseMax(std::numeric_limits<double>::min());
        apart = axes.eigenvectors().transpose() * root.matrixL().solve(between);
    }

    const auto logBound = [&](double beta) {
        const Array blend = 1 - beta + beta * variances;
        return beta * std::log(problem.priors()[0]) + (1 - beta) * std::log(problem.priors()[1]) -
               (beta * (1 - beta) * apart.square() / blend + blend.log() - beta * variances.log()).sum() / 2;
    };
    constexpr int bits = 24;
    const double least = boost::math::tools::brent_find_minima(logBound, 0.0, 1.0, bits).second;
    return ErrorBounds{std::exp(std::min(least, logBound(0.5))), std::exp(logBound(0.5))};
}

}  // namespace plab
