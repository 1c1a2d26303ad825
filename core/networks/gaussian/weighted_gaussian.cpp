#include "core/networks/gaussian/weighted_gaussian.h"

#include "core/kernels/exponentials.h"
#include "core/networks/large_matrices.h"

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
    if (covariance.cols() > mostForEigenvectors) {
        whitenByFactor(flatWidth);
    } else {
        whitenByAxes(flatWidth);
    }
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
    logPeak_ += whitening_.diagonal().array().log().sum();
}

Array WeightedGaussian::logAt(const Matrix& points) const {
    constexpr Index mostAtOnce = 512;
    constexpr Index fewInputs = 8;  // A general product would spend longer on packing them
    Array squares = Array::Zero(points.cols());
    if (mean_.size() > fewInputs && points.cols() > mostAtOnce) {
        forEachBlock(
            points.cols(),
            [&](Index first, Index count) {
                squares.segment(first, count) = logAt(points.middleCols(first, count));
            },
            mostAtOnce);
        return squares;
    }
    if (mean_.size() > fewInputs && isDiagonal()) {
        squares = ((points.colwise() - mean_).array().colwise() * whitening_.col(0).array())
                      .square()
                      .colwise()
                      .sum();
    } else if (const Matrix offsets = (points.colwise() - mean_).transpose(); mean_.size() > fewInputs) {
        squares = productInPieces(offsets, whitening_).rowwise().squaredNorm();
    } else {
        for (Index d = 0; d < mean_.size(); ++d) {
            if (isDiagonal()) {
                squares += (offsets.col(d) * whitening_(d)).array().square();
            } else {
                squares += (offsets * whitening_.col(d)).array().square();
            }
        }
    }
    return logPeak_ - 0.5 * squares.min(1e300);
}

Responsibilities::Responsibilities(const WeightedGaussians& gaussians, const Matrix& points)
    : proportions(points.cols(), std::ssize(gaussians)) {
    for (Index k = 0; k < proportions.cols(); ++k) {
        proportions.col(k) = gaussians[k].logAt(points);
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
    : LikelihoodModel(data),
      classes_(std::move(classes)),
      words_(std::move(words)),
      wasWidened_(wasWidened) {}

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

Array GaussianMixtureModel::logDensity(Index label, const Matrix& standardInputs) const {
    CancelScope::stopIfCancelled();
    return Responsibilities(classes_[label], standardInputs).logDensity;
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
