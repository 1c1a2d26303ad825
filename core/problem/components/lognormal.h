#pragma once

#include <cmath>
#include <limits>

#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/problem/components/gaussian.h"

namespace plab {

/// Its logarithm is Gaussian, with the deviation `sigma`.
struct Lognormal {
    double median = 1;
    double sigma = 0.5;

    static constexpr ShapeName name{"lognormal", "Lognormal", 0, 0, true};
    static constexpr Interval allowedSigma{1e-6, 10};
    ShapeFields fields() const {
        return {{"median", ShapeField::Role::Number, {median}, {1 / limits::magnitude, limits::magnitude}},
                {"sigma", ShapeField::Role::Number, {sigma}, allowedSigma}};
    }
    static Lognormal from(const ShapeFields& fields) { return {fields[0].values[0], fields[1].values[0]}; }

    double logDensity(double x) const {
        return x > 0 ? logStandardDensity(std::log(x / median) / sigma) - std::log(x) - std::log(sigma)
                     : -std::numeric_limits<double>::infinity();
    }
    double cumulative(double x) const { return x > 0 ? standardCumulative(std::log(x / median) / sigma) : 0; }
    double quantile(double probability) const {
        return median * std::exp(sigma * standardQuantile(probability));
    }
    Placement placement() const { return {median, median * sigma}; }
    std::vector<Corner> corners() const { return {{median * std::exp(-sigma * sigma), 1}}; }
    Interval bounds() const {
        constexpr double mostMedians = 8;  // So that a long tail leaves the peak in sight
        return {median * std::max(0.0, 1 - 4 * sigma), median * std::min(std::exp(4 * sigma), mostMedians)};
    }
    /// A centre of 0 or less is out of its reach.
    Lognormal placed(Placement where, Index /*input*/) const {
        const double centre = where.centre > 0 ? where.centre : where.width;
        return {centre, allowedSigma.clamp(roundToDigits(where.width / centre, 12))};
    }

    bool operator==(const Lognormal&) const = default;
};

}  // namespace plab
