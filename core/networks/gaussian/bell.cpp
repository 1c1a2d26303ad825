#include "core/networks/gaussian/bell.h"

#include "core/kernels/exponentials.h"

#include <Eigen/Eigenvalues>
#include <numbers>

namespace plab {

Bell::Bell(double share, Vector mean, const Matrix& covariance, const FlatWidth& flatWidth)
    : share_(share), mean_(std::move(mean)) {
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
    logPeak_ = std::log(share_) - 0.5 * (2 * std::numbers::pi * variances.array()).log().sum();
}

Array Bell::logAt(const Matrix& points) const {
    const Matrix offsets = (points.colwise() - mean_).transpose();
    Array squares = Array::Zero(points.cols());
    for (Index d = 0; d < whitening_.cols(); ++d) {
        squares += (offsets * whitening_.col(d)).array().square();
    }
    return logPeak_ - 0.5 * squares.min(1e300);
}

Responsibilities::Responsibilities(const Bells& bells, const Matrix& points)
    : shares(points.cols(), std::ssize(bells)) {
    for (Index k = 0; k < shares.cols(); ++k) {
        shares.col(k) = bells[k].logAt(points);
    }
    const Array largest = shares.rowwise().maxCoeff();
    shares.colwise() -= largest;
    kernels::expInPlace(shares.data(), shares.size());
    const Array sums = shares.rowwise().sum();
    shares.colwise() /= sums;
    logDensity = largest + sums.log();
}

BellModel::BellModel(const TrainingSet& data, std::vector<Bells> classes, std::string words)
    : LikelihoodModel(data), classes_(std::move(classes)), words_(std::move(words)) {}

Index BellModel::parameterCount() const {
    Index count = 0;
    for (const Bells& bells : classes_) {
        count += bells.empty()
                     ? 0
                     : std::ssize(bells) * (1 + bells[0].mean().size() + bells[0].covariance().size());
    }
    return count;
}

std::string BellModel::topology() const {
    const bool wasSingular = std::ranges::any_of(
        classes_, [](const Bells& bells) { return std::ranges::any_of(bells, &Bell::wasSingular); });
    return words_ + (wasSingular ? ", widened where singular" : "");
}

Array BellModel::logDensity(Index label, const Matrix& standardInputs) const {
    CancelScope::stopIfCancelled();
    return Responsibilities(classes_[label], standardInputs).logDensity;
}

Parameters BellModel::parametersOf(Index label) const {
    std::vector<Parameters> components;
    for (const Bell& bell : classes_[label]) {
        components.push_back(
            {{"weight", bell.share()}, {"mean", toList(bell.mean())}, {"covariance", bell.covariance()}});
    }
    return {{"components", components}};
}

}  // namespace plab
