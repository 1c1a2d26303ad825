#include "core/networks/gaussian/weighted_gaussian.h"

#include "core/kernels/exponentials.h"

#include <Eigen/Eigenvalues>
#include <numbers>

namespace plab {

WeightedGaussian::WeightedGaussian(double proportion, Vector mean, const Matrix& covariance,
                                   const FlatWidth& flatWidth)
    : proportion_(proportion), mean_(std::move(mean)) {
    constexpr double smallestRatio = 1e-11;  // These two are well above the rounding of the sums
    constexpr double smallestVariance = 1e-26;

    const Eigen::SelfAdjointEigenSolver<Matrix> solver(covariance);
    const Matrix& axes = solver.eigenvectors();
    Vector variances = solver.eigenvalues();
    const double none = std::max(smallestRatio * variances.maxCoeff(), smallestVariance);
    for (Index d = 0; d < variances.size(); ++d) {
        if (variances[d] <= none) {
            variances[d] = std::max(flatWidth(axes.col(d)), none);
            wasSingular_ = true;
        }
    }
    covariance_ = axes * variances.asDiagonal() * axes.transpose();
    whitening_ = axes * variances.cwiseSqrt().cwiseInverse().asDiagonal();
    logPeak_ = std::log(proportion_) - 0.5 * (2 * std::numbers::pi * variances.array()).log().sum();
}

Array WeightedGaussian::logAt(const Matrix& points) const {
    const Matrix offsets = (points.colwise() - mean_).transpose();
    Array squares = Array::Zero(points.cols());
    for (Index d = 0; d < whitening_.cols(); ++d) {
        squares += (offsets * whitening_.col(d)).array().square();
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
                                           std::string words)
    : LikelihoodModel(data), classes_(std::move(classes)), words_(std::move(words)) {}

Index GaussianMixtureModel::parameterCount() const {
    Index count = 0;
    for (const WeightedGaussians& gaussians : classes_) {
        count += gaussians.empty() ? 0
                                   : std::ssize(gaussians) *
                                         (1 + gaussians[0].mean().size() + gaussians[0].covariance().size());
    }
    return count;
}

std::string GaussianMixtureModel::topology() const {
    const bool wasSingular = std::ranges::any_of(classes_, [](const WeightedGaussians& gaussians) {
        return std::ranges::any_of(gaussians, &WeightedGaussian::wasSingular);
    });
    return words_ + (wasSingular ? ", widened where singular" : "");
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
