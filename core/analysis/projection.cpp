#include "core/analysis/projection.h"

#include <Eigen/Cholesky>
#include <Eigen/Eigenvalues>

namespace plab {

Projection separatingDirections(const WeightedPoints& points, const Matrix& posteriors,
                                const std::vector<Interval>& extents) {
    constexpr Index mostCorrelated = 64;
    Matrix inputs = points.inputs;
    for (Index d = 0; const Interval& extent : extents) {
        inputs.row(d) = inputs.row(d).cwiseMax(extent.low).cwiseMin(extent.high);
        ++d;
    }
    Projection found{inputs * points.weights.matrix()};
    inputs.colwise() -= found.centre;
    const Matrix joint = posteriors * points.weights.matrix().asDiagonal();
    // Each class's mean, times the root of its prior, so that their squares sum to the scatter between
    // classes.
    const Matrix means = inputs * joint.transpose() *
                         joint.rowwise().sum().cwiseMax(1e-300).cwiseSqrt().cwiseInverse().asDiagonal();
    inputs *= points.weights.sqrt().matrix().asDiagonal();
    const Vector variances = inputs.rowwise().squaredNorm();
    Matrix within = (variances - means.rowwise().squaredNorm()).asDiagonal();
    if (inputs.rows() <= mostCorrelated) {
        within = inputs * inputs.transpose() - means * means.transpose();
    }
    within.diagonal() += (variances.array() > 0).select(1e-6 * variances, 1);  // A bit may never change
    const Eigen::LLT<Matrix> whitening(within);
    const Matrix white = whitening.matrixL().solve(means);
    const Eigen::SelfAdjointEigenSolver<Matrix> axes(white.transpose() * white);
    const Index last = white.cols() - 1;
    found.hasTwoDiscriminants = axes.eigenvalues()[last - 1] > 1e-3 * axes.eigenvalues()[last];
    Matrix chosen = white * axes.eigenvectors().rightCols(2).rowwise().reverse();
    chosen.col(0) =
        chosen.col(0).isZero() ? Vector(Vector::Unit(white.rows(), 0)) : Vector(chosen.col(0).normalized());
    if (!found.hasTwoDiscriminants) {
        const Index input = std::abs(chosen(white.rows() - 1, 0)) < 0.9 ? white.rows() - 1 : 0;
        chosen.col(1) = Vector::Unit(white.rows(), input) - chosen(input, 0) * chosen.col(0);
    }
    for (Index axis = 0; axis < 2; ++axis) {
        // The first class lies on the low side, so that the picture does not flip during a drag.
        const bool flips = (axis == 0 || found.hasTwoDiscriminants) && chosen.col(axis).dot(white.col(0)) > 0;
        chosen.col(axis) *= (flips ? -1 : 1) / chosen.col(axis).norm();
    }
    found.directions = whitening.matrixU().solve(chosen).transpose();
    return found;
}

}  // namespace plab
