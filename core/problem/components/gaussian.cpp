#include "core/problem/components/gaussian.h"

#include <Eigen/Cholesky>

namespace plab {
namespace {

/// A column of the Cholesky factor of equal correlations. All its entries below the diagonal are equal, so
/// the work grows only linearly with the inputs.
struct RootColumn {
    double diagonal;
    double below;
};

std::vector<RootColumn> correlationRoot(double correlation, Index inputs) {
    std::vector<RootColumn> columns;
    for (double explained = 0; std::ssize(columns) < inputs; explained += std::pow(columns.back().below, 2)) {
        const double diagonal = std::sqrt(1 - explained);
        columns.push_back({diagonal, (correlation - explained) / diagonal});
    }
    return columns;
}

}  // namespace

FullCovariance::FullCovariance(Matrix values) : matrix(std::move(values)) {
    constexpr double leastUnexplained = 1e-12;  // Of an input's variance; less is rounding
    if (const Eigen::LLT<Matrix> factors(matrix);
        factors.info() == Eigen::Success &&
        (factors.matrixLLT().diagonal().array().square() > leastUnexplained * matrix.diagonal().array())
            .all()) {
        root = factors.matrixL();
    }
}

Gaussian Gaussian::withCovariance(std::vector<double> means, Matrix covariance) {
    Gaussian shape(std::move(means), toList(covariance.diagonal().cwiseMax(0).cwiseSqrt()), 0);
    shape.full = Shared(FullCovariance(std::move(covariance)));
    if (shape.inputCount() > 1 && shape.full->root.size() > 0) {
        shape.correlation = shape.full->matrix(1, 0) / (shape.sd[0] * shape.sd[1]);
    }
    return shape;
}

ShapeFields Gaussian::fields() const {
    ShapeFields all{{"mean", ShapeField::Role::Centre, mean}, {"sd", ShapeField::Role::Width, sd}};
    if (full) {
        all[1] = {"covariance",
                  ShapeField::Role::Covariance,
                  toList(full->matrix.transpose().eval()),
                  {},
                  static_cast<int>(inputCount())};
    } else if (inputCount() > 1) {
        all.push_back({"correlation", ShapeField::Role::Correlation, {correlation}});
    }
    return all;
}

Gaussian Gaussian::from(const ShapeFields& fields) {
    const auto inputs = std::ssize(fields[0].values);
    if (fields[1].isMatrix()) {
        return withCovariance(fields[0].values,
                              toPoints(fields[1].values).reshaped(inputs, inputs).transpose());
    }
    Gaussian shape(fields[0].values, fields[1].values, fields.size() > 2 ? fields[2].values[0] : 0);
    shape.sd.resize(inputs, 1);
    return shape;
}

Matrix Gaussian::covariance() const {
    if (full) {
        return full->matrix;
    }
    return Matrix::NullaryExpr(inputCount(), inputCount(), [this](Index i, Index j) {
        return sd[i] * sd[j] * (i == j ? 1 : correlation);
    });
}

double Gaussian::logDensity(double x) const {
    const double z = (x - mean[0]) / sd[0];
    return -0.5 * z * z + std::log(std::numbers::inv_sqrtpi / (std::numbers::sqrt2 * sd[0]));
}

double Gaussian::cumulative(double x) const {
    return 0.5 * std::erfc((mean[0] - x) / (std::numbers::sqrt2 * sd[0]));
}

Gaussian Gaussian::placed(Placement where, Index input) const {
    Gaussian moved = *this;
    moved.mean.at(input) = where.centre;
    moved.sd.at(input) = where.width;
    if (!full || where.width == sd[input]) {
        return moved;
    }
    Matrix stretched = full->matrix;
    stretched.row(input) *= where.width / sd[input];
    stretched.col(input) *= where.width / sd[input];
    return withCovariance(moved.mean, stretched);
}

Gaussian Gaussian::marginal(Index first, Index count) const {
    const auto some = [=](const std::vector<double>& all) {
        return std::vector(all.begin() + first, all.begin() + first + count);
    };
    return full && count > 1 ? withCovariance(some(mean), full->matrix.block(first, first, count, count))
                             : Gaussian(some(mean), some(sd), count > 1 ? correlation : 0);
}

Array Gaussian::logDensities(const Matrix& points) const {
    if (full) {
        const Matrix independent = full->root.triangularView<Eigen::Lower>().solve(
            points.colwise() - toPoints(mean).row(0).transpose());
        const Array squares = independent.colwise().squaredNorm();
        return -0.5 * squares + (logStandardDensity(0) - full->root.diagonal().array().log()).sum();
    }
    if (inputCount() ==
        2) {  // The loop below, in one pass. Maps ask for few points at a time, of many components.
        const double diagonal = std::sqrt(1 - correlation * correlation);
        const double first = std::log(std::numbers::inv_sqrtpi / (std::numbers::sqrt2 * sd[0]));
        const double second = std::log(std::numbers::inv_sqrtpi / (std::numbers::sqrt2 * sd[1] * diagonal));
        return Array::NullaryExpr(points.cols(), [&, x = mean[0], y = mean[1], perX = 1 / sd[0],
                                                  perY = 1 / sd[1], perDiagonal = 1 / diagonal](Index n) {
            const double across = (points(0, n) - x) * perX;
            const double up = ((points(1, n) - y) * perY - correlation * across) * perDiagonal;
            return first + second - 0.5 * (across * across + up * up);
        });
    }
    Array logs = Array::Zero(points.cols());
    Array explained = logs;
    Array independent;
    for (Index d = 0; const auto& [diagonal, below] : correlationRoot(correlation, inputCount())) {
        independent = ((points.row(d).transpose().array() - mean[d]) / sd[d] - explained) / diagonal;
        explained += below * independent;
        logs += -0.5 * independent.square() +
                std::log(std::numbers::inv_sqrtpi / (std::numbers::sqrt2 * sd[d++] * diagonal));
    }
    return logs;
}

void Gaussian::sample(SampleSlots slots) const {
    const auto deviates = slots.variates.deviates.middleCols(slots.firstInput, inputCount());
    auto points = slots.points.middleRows(slots.firstInput, inputCount());
    if (full) {
        const std::vector<int> samples(slots.samples.begin(), slots.samples.end());
        const Matrix own = deviates(samples, Eigen::indexing::all).matrix().transpose();
        points(Eigen::indexing::all, samples) =
            (full->root * own).colwise() + toPoints(mean).row(0).transpose();
        return;
    }
    if (inputCount() == 1) {
        for (const double centre = mean[0], width = sd[0]; const int n : slots.samples) {
            points(0, n) = centre + width * deviates(n, 0);
        }
        return;
    }
    const std::vector<RootColumn> root = correlationRoot(correlation, inputCount());
    for (const int n : slots.samples) {
        double explained = 0;
        for (Index d = 0; d < points.rows(); ++d) {
            points(d, n) = mean[d] + sd[d] * root[d].diagonal * deviates(n, d) + sd[d] * explained;
            explained += root[d].below * deviates(n, d);
        }
    }
}

}  // namespace plab
