#pragma once

#include <functional>

#include "core/base/checkpoint.h"
#include "core/networks/likelihood_model.h"

namespace plab {

/// A Gaussian density over standardised inputs, with a share of its class.
class Bell {
public:
    using FlatWidth = std::function<double(const Vector& axis)>;

    /// Along an axis on which `covariance` has no spread, it takes the variance that `flatWidth` gives, and
    /// at least what the arithmetic needs.
    Bell(double share, Vector mean, const Matrix& covariance, const FlatWidth& flatWidth);
    /// Takes those variances from another covariance.
    Bell(double share, Vector mean, const Matrix& covariance, const Matrix& fallback)
        : Bell(share, std::move(mean), covariance,
               FlatWidth([&fallback](const Vector& axis) { return axis.dot(fallback * axis); })) {}

    /// log(share × density) at each column.
    Array logAt(const Matrix& points) const;

    const Vector& mean() const { return mean_; }
    const Matrix& covariance() const { return covariance_; }
    double share() const { return share_; }
    bool wasSingular() const { return wasSingular_; }

private:
    double share_;
    Vector mean_;
    Matrix covariance_;
    Matrix whitening_;
    double logPeak_ = 0;
    bool wasSingular_ = false;
};

using Bells = std::vector<Bell>;

/// The bells' shares of the density at each point, points × bells, and the log of that density.
struct Responsibilities {
    Responsibilities(const Bells& bells, const Matrix& points);

    Eigen::ArrayXXd shares;
    Array logDensity;
};

/// One or more bells for each class that has samples.
class BellModel final : public LikelihoodModel {
public:
    BellModel(const TrainingSet& data, std::vector<Bells> classes, std::string words);

    Index parameterCount() const override;
    std::string topology() const override;

protected:
    Array logDensity(Index label, const Matrix& standardInputs) const override;
    Parameters parametersOf(Index label) const override;

private:
    std::vector<Bells> classes_;
    std::string words_;
};

}  // namespace plab
