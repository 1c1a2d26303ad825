#pragma once

#include <functional>

#include "core/base/progress.h"
#include "core/networks/likelihood_model.h"

namespace plab {

/// A Gaussian density over standardised inputs, with a proportion of its class.
class WeightedGaussian {
public:
    using FlatWidth = std::function<double(const Vector& axis)>;

    /// Along an axis on which `covariance` has no spread, it takes the variance that `flatWidth` gives, and
    /// at least what the arithmetic needs. A single column stands for a diagonal matrix.
    WeightedGaussian(double proportion, Vector mean, const Matrix& covariance, const FlatWidth& flatWidth);
    /// Takes those variances from another covariance.
    WeightedGaussian(double proportion, Vector mean, const Matrix& covariance, const Matrix& fallback)
        : WeightedGaussian(proportion, std::move(mean), covariance,
                           FlatWidth([&fallback](const Vector& axis) { return axis.dot(fallback * axis); })) {
    }

    /// Returns log(share × density) at each row.
    Array logAt(const Matrix& rows) const;
    /// Returns Σ⁻¹ times a vector.
    Vector precisionTimes(const Vector& vector) const;
    /// Returns the same Gaussian about another mean.
    WeightedGaussian movedTo(Vector mean) const {
        WeightedGaussian moved = *this;
        moved.mean_ = std::move(mean);
        return moved;
    }
    bool hasShapeOf(const WeightedGaussian& other) const { return covariance_ == other.covariance_; }

    const Vector& mean() const { return mean_; }
    Matrix covariance() const { return isDiagonal() ? Matrix(covariance_.col(0).asDiagonal()) : covariance_; }
    Index parameterCount() const { return 1 + mean_.size() + covariance_.size(); }
    double proportion() const { return proportion_; }
    bool wasSingular() const { return wasSingular_; }

private:
    bool isDiagonal() const { return covariance_.cols() == 1; }
    bool whitenIfRegular();
    void whitenByAxes(const FlatWidth& flatWidth);
    void whitenByFactor(const FlatWidth& flatWidth);

    double proportion_;
    Vector mean_;
    Matrix covariance_;
    Matrix whitening_;
    double logPeak_ = 0;
    bool wasSingular_ = false;
    bool isTriangular_ = false;  ///< The whitening has zeros under its diagonal.
};

using WeightedGaussians = std::vector<WeightedGaussian>;

/// The Gaussians' shares of the density at each point, points × Gaussians, and the log of that density.
struct Responsibilities {
    Responsibilities(const WeightedGaussians& gaussians, const Matrix& rows);

    Eigen::ArrayXXd proportions;
    Array logDensity;
};

/// One or more Gaussians for each class that has samples.
class GaussianMixtureModel final : public LikelihoodModel {
public:
    /// `wasWidened` tells that the covariances were singular before the Gaussians were made of them.
    GaussianMixtureModel(const TrainingSet& data, std::vector<WeightedGaussians> classes, std::string words,
                         bool wasWidened);

    Index parameterCount() const override;
    std::string topology() const override;

protected:
    Array logDensity(Index label, const Matrix& rows) const override;
    Eigen::ArrayXXd relativeLogs(const Matrix& standardInputs) const override;
    Parameters parametersOf(Index label) const override;

private:
    std::vector<WeightedGaussians> classes_;
    std::string words_;
    bool wasWidened_;
    // If the classes are single Gaussians of one shape, their logs differ by these linear functions.
    Matrix slopes_;
    Array intercepts_;
};

}  // namespace plab
