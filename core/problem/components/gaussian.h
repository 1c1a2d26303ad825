#pragma once

#include <span>

#include "core/problem/components/shape_parts.h"
#include "core/problem/variates.h"

namespace plab {

/// Of any number of inputs, of which every pair has the same correlation.
struct Gaussian {
    using ByInput = std::vector<double>;

    Gaussian() : Gaussian(0, 1) {}
    Gaussian(double centre, double deviation) : mean{centre}, sd{deviation} {}
    Gaussian(ByInput means, ByInput deviations, double shared)
        : mean(std::move(means)), sd(std::move(deviations)), correlation(shared) {}

    ByInput mean;
    ByInput sd;
    double correlation = 0;

    static constexpr ShapeName name{"gaussian", "Gaussian", 4, 7.5};
    ShapeFields fields() const;
    /// It has as many inputs as means.
    static Gaussian from(const ShapeFields& fields);

    double logDensity(double x) const;
    double cumulative(double x) const;
    double quantile(double probability) const { return mean[0] + sd[0] * standardQuantile(probability); }
    Placement placement() const { return {mean[0], sd[0]}; }

    Index inputCount() const { return std::ssize(mean); }
    Gaussian marginal(Index input) const { return {mean[input], sd[input]}; }
    Array logDensities(const Matrix& points) const;
    void sample(const Variates& variates, std::span<const int> samples, Matrix::ColsBlockXpr points) const;

    bool operator==(const Gaussian&) const = default;
};

}  // namespace plab
