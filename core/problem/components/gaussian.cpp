#include "core/problem/components/gaussian.h"

#include <Eigen/Cholesky>
#include <numbers>

namespace plab {
namespace {

/// The lower triangle L of the correlations' Cholesky factor. Standardised inputs are L times independent
/// ones.
Matrix correlationRoot(const Gaussian& shape) {
    Matrix correlations = Matrix::Constant(shape.inputCount(), shape.inputCount(), shape.correlation);
    correlations.diagonal().setOnes();
    return correlations.llt().matrixL();
}

}  // namespace

ShapeFields Gaussian::fields() const {
    ShapeFields all{{"mean", ShapeField::Role::Centre, {mean.begin(), mean.end()}},
                    {"sd", ShapeField::Role::Width, {sd.begin(), sd.end()}}};
    if (inputCount() > 1) {
        all.push_back({"correlation", ShapeField::Role::Correlation, {correlation}});
    }
    return all;
}

Gaussian Gaussian::from(const ShapeFields& fields) {
    Gaussian shape({fields[0].values.begin(), fields[0].values.end()},
                   {fields[1].values.begin(), fields[1].values.end()},
                   fields.size() > 2 ? fields[2].values[0] : 0);
    shape.sd.resize(shape.mean.size(), 1);
    return shape;
}

double Gaussian::logDensity(double x) const {
    const double z = (x - mean[0]) / sd[0];
    return -0.5 * z * z + std::log(std::numbers::inv_sqrtpi / (std::numbers::sqrt2 * sd[0]));
}

double Gaussian::cumulative(double x) const {
    return 0.5 * std::erfc((mean[0] - x) / (std::numbers::sqrt2 * sd[0]));
}

Array Gaussian::logDensities(const Matrix& points) const {
    const Matrix root = correlationRoot(*this);
    Eigen::ArrayXXd independent(points.cols(), inputCount());
    Array logs = Array::Zero(points.cols());
    for (Index d = 0; d < inputCount(); ++d) {
        independent.col(d) = (points.row(d).array() - mean[d]) / sd[d];
        for (Index earlier = 0; earlier < d; ++earlier) {
            independent.col(d) -= root(d, earlier) * independent.col(earlier);
        }
        independent.col(d) /= root(d, d);
        logs += -0.5 * independent.col(d).square() +
                std::log(std::numbers::inv_sqrtpi / (std::numbers::sqrt2 * sd[d] * root(d, d)));
    }
    return logs;
}

void Gaussian::sample(const Variates& variates, std::span<const int> samples,
                      Matrix::ColsBlockXpr points) const {
    const Matrix root = correlationRoot(*this);
    for (Index d = 0; d < inputCount(); ++d) {
        for (const int n : samples) {
            points(d, n) = mean[d] + sd[d] * root(d, d) * variates.deviates(n, d);
        }
        for (Index earlier = 0; earlier < d; ++earlier) {
            for (const int n : samples) {
                points(d, n) += sd[d] * root(d, earlier) * variates.deviates(n, earlier);
            }
        }
    }
}

}  // namespace plab
