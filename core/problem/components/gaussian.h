#pragma once

#include <cmath>
#include <numbers>

#include "core/base/shared.h"
#include "core/problem/components/shape_parts.h"
#include "core/problem/variates.h"

namespace plab {

inline double logStandardDensity(double z) {
    return -0.5 * z * z + std::log(std::numbers::inv_sqrtpi / std::numbers::sqrt2);
}

inline double standardCumulative(double z) {
    return 0.5 * std::erfc(-z / std::numbers::sqrt2);
}

/// A covariance matrix that is written out.
struct FullCovariance {
    explicit FullCovariance(Matrix values);

    Matrix matrix;
    Matrix root;  ///< The lower Cholesky factor; empty unless the matrix is positive definite

    bool operator==(const FullCovariance& other) const {
        return matrix.rows() == other.matrix.rows() && matrix == other.matrix;
    }
};

/// A Gaussian may have any number of inputs. Unless its covariance is full, every pair has the same
/// correlation.
struct Gaussian {
    Gaussian() : Gaussian(0, 1) {}
    Gaussian(double centre, double deviation) : mean{centre}, sd{deviation} {}
    Gaussian(std::vector<double> means, std::vector<double> deviations, double shared)
        : mean(std::move(means)), sd(std::move(deviations)), correlation(shared) {}
    static Gaussian withCovariance(std::vector<double> means, Matrix covariance);
    /// N(0, I).
    static Gaussian standard(Index inputs) {
        return {std::vector<double>(inputs, 0), std::vector<double>(inputs, 1), 0};
    }

    std::vector<double> mean;
    std::vector<double> sd;
    double correlation = 0;  ///< With a full covariance, of the first two inputs
    Shared<FullCovariance> full;

    static constexpr ShapeName name{"gaussian", "Gaussian", 4, 7.5};
    ShapeFields fields() const;
    /// It has as many inputs as means.
    static Gaussian from(const ShapeFields& fields);
    Matrix covariance() const;

    double logDensity(double x) const;
    double cumulative(double x) const;
    double quantile(double probability) const { return mean[0] + sd[0] * standardQuantile(probability); }
    Placement placement() const { return {mean[0], sd[0]}; }
    Gaussian placed(Placement where, Index input) const;

    Index inputCount() const { return std::ssize(mean); }
    Gaussian marginal(Index first, Index count) const;
    Array logDensities(const Matrix& points) const;
    void sample(SampleSlots slots) const;

    bool operator==(const Gaussian&) const = default;
};

}  // namespace plab
