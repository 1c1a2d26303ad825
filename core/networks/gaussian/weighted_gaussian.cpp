#include "core/networks/gaussian/weighted_gaussian.h"

#include "core/kernels/exponentials.h"
#include "core/networks/large_matrices.h"
#include "core/networks/products.h"

#include <Eigen/Eigenvalues>
#include <numbers>

namespace plab {

namespace {

/// A variance up to this is none. It is well above the rounding of the sums.
double flatVariance(double largest) {
    return std::max(1e-11 * largest, 1e-26);
}

}  // namespace

WeightedGaussian::WeightedGaussian(double proportion, Vector mean, const Matrix& covariance,
                                   const FlatWidth& flatWidth)
    : proportion_(proportion),
      mean_(std::move(mean)),
      covariance_(covariance),
      logPeak_(std::log(proportion) -
               0.5 * static_cast<double>(mean_.size()) * std::log(2 * std::numbers::pi)) {
    CancelScope::stopIfCancelled();
    if (!isDiagonal() && whitenIfRegular()) {
        return;
    }
    if (covariance.cols() > mostForEigenvectors) {
        whitenByFactor(flatWidth);
    } else {
        whitenByAxes(flatWidth);
    }
}

/// Cholesky's factor is far quicker than eigenvectors, but cannot mend a flat direction.
bool WeightedGaussian::whitenIfRegular() {
    const double whole = covariance_.trace();
    const std::optional<Matrix> inverse =
        inverseFactorIfRegular(covariance_, 1000 * flatVariance(whole) / whole);
    if (!inverse) {
        return false;
    }
    whitening_ = inverse->transpose();
    isTriangular_ = true;
    logPeak_ += inverse->diagonal().array().log().sum();
    return true;
}

void WeightedGaussian::whitenByAxes(const FlatWidth& flatWidth) {
    Matrix axes;
    Vector variances = covariance_.col(0);
    if (!isDiagonal()) {
        const Eigen::SelfAdjointEigenSolver<Matrix> solver(covariance_);
        axes = solver.eigenvectors();
        variances = solver.eigenvalues();
    }
    const double none = flatVariance(variances.maxCoeff());
    for (Index d = 0; d < variances.size(); ++d) {
        if (variances[d] <= none) {
            variances[d] = std::max(
                flatWidth(isDiagonal() ? Vector(Vector::Unit(variances.size(), d)) : Vector(axes.col(d))),
                none);
            wasSingular_ = true;
        }
    }
    const Vector stretches = variances.cwiseSqrt().cwiseInverse();
    whitening_ = isDiagonal() ? Matrix(stretches) : Matrix(axes * stretches.asDiagonal());
    covariance_ = isDiagonal() ? Matrix(variances) : Matrix(axes * variances.asDiagonal() * axes.transpose());
    logPeak_ += stretches.array().log().sum();
}

void WeightedGaussian::whitenByFactor(const FlatWidth& flatWidth) {
    const double none = flatVariance(covariance_.diagonal().maxCoeff());
    Matrix flat = flatAxes(covariance_, none);
    wasSingular_ = flat.cols() > 0;
    for (auto axis : flat.colwise()) {
        CancelScope::stopIfCancelled();
        axis *= std::sqrt(flatWidth(axis));
    }
    covariance_ += scatterOf(flat);
    covariance_.diagonal().array() += none;
    whitening_ = inverseFactor(covariance_).transpose();
    isTriangular_ = true;
    logPeak_ += whitening_.diagonal().array().log().sum();
}

Vector WeightedGaussian::precisionTimes(const Vector& vector) const {
    if (isDiagonal()) {
        return vector.cwiseQuotient(covariance_.col(0));
    }
    return whitening_ * (whitening_.transpose() * vector);
}

Array WeightedGaussian::logAt(const Matrix& rows) const {
    constexpr Index strip = 8;  // Each strip of a triangular whitening needs only the inputs up to its end.
    Array squares = Array::Zero(rows.rows());
    if (isDiagonal()) {
        for (Index d = 0; d < mean_.size(); ++d) {
            squares += (whitening_(d) * (rows.col(d).array() - mean_[d])).square();
        }
        return logPeak_ - 0.5 * squares.min(1e300);
    }
    const Matrix offsets = rows.rowwise() - mean_.transpose();
    Matrix whitened(rows.rows(), mean_.size());
    forEachBlock(
        mean_.size(),
        [&](Index first, Index count) {
            CancelScope::stopIfCancelled();
            const Index depth = isTriangular_ ? first + count : mean_.size();
            multiplyInto(whitened.middleCols(first, count), offsets.leftCols(depth),
                         whitening_.block(0, first, depth, count));
        },
        isTriangular_ ? strip * (1 + mean_.size() / 40) : mean_.size());
    for (const auto& column : whitened.colwise()) {
        squares += column.array().square();
    }
    return logPeak_ - 0.5 * squares.min(1e300);
}

Responsibilities::Responsibilities(const WeightedGaussians& gaussians, const Matrix& rows)
    : proportions(rows.rows(), std::ssize(gaussians)) {
    for (Index k = 0; k < proportions.cols(); ++k) {
        proportions.col(k) = gaussians[k].logAt(rows);
    }
    const Array largest = proportions.rowwise().maxCoeff();
    proportions.colwise() -= largest;
    kernels::expInPlace(proportions.data(), proportions.size());
    const Array sums = proportions.rowwise().sum();
    proportions.colwise() /= sums;
    logDensity = largest + sums.log();
}

GaussianMixtureModel::GaussianMixtureModel(const TrainingSet& data, std::vector<WeightedGaussians> classes,
                                           std::string words, bool wasWidened)
    : LikelihoodModel(data), classes_(std::move(classes)), words_(std::move(words)), wasWidened_(wasWidened) {
    const auto isLikeFirst = [this](const WeightedGaussians& own) {
        return own.size() == 1 && own[0].hasShapeOf(classes_[0][0]);
    };
    if (!std::ranges::all_of(classes_, isLikeFirst)) {
        return;
    }
    slopes_.resize(data.inputCount(), std::ssize(classes_));
    intercepts_.resize(slopes_.cols());
    const Vector& first = classes_[0][0].mean();
    for (Index c = 0; c < slopes_.cols(); ++c) {
        const WeightedGaussian& own = classes_[c][0];
        slopes_.col(c) = own.precisionTimes(own.mean() - first);
        intercepts_[c] = -slopes_.col(c).dot(own.mean() + first) / 2;
    }
    // Classes that lie thousands of deviations apart would lose their digits in these terms.
    if (constexpr double most = 1e6; !(slopes_.lpNorm<Eigen::Infinity>() < most)) {
        slopes_.resize(0, 0);
    }
}

Eigen::ArrayXXd GaussianMixtureModel::relativeLogs(const Matrix& standardInputs) const {
    if (slopes_.size() == 0) {
        return LikelihoodModel::relativeLogs(standardInputs);
    }
    return linearFunctionsAt(standardInputs, slopes_, intercepts_);
}

Index GaussianMixtureModel::parameterCount() const {
    Index count = 0;
    for (const WeightedGaussians& gaussians : classes_) {
        count += gaussians.empty() ? 0 : std::ssize(gaussians) * gaussians[0].parameterCount();
    }
    return count;
}

std::string GaussianMixtureModel::topology() const {
    const bool wasSingular = std::ranges::any_of(classes_, [](const WeightedGaussians& gaussians) {
        return std::ranges::any_of(gaussians, &WeightedGaussian::wasSingular);
    });
    return words_ + (wasSingular || wasWidened_ ? ", widened where singular" : "");
}

Array GaussianMixtureModel::logDensity(Index label, const Matrix& rows) const {
    const WeightedGaussians& own = classes_[label];
    return own.size() == 1 ? own[0].logAt(rows) : Responsibilities(own, rows).logDensity;
}

Parameters GaussianMixtureModel::parametersOf(Index label) const {
    std::vector<Parameters> components;
    for (const WeightedGaussian& gaussian : classes_[label]) {
        components.push_back({{"weight", gaussian.proportion()},
                              {"mean", toList(gaussian.mean())},
                              {"covariance", gaussian.covariance()}});
    }
    return {{"components", components}};
}

}  // namespace plab
