#pragma once

#include <cmath>

#include "core/problem/components/shape_parts.h"

namespace plab {

/// A bit. Its density is the chance of a 0 or a 1.
struct Bernoulli {
    double p = 0.5;  ///< The chance of a 1

    static constexpr ShapeName name{"bernoulli", "Bit", 2};
    ShapeFields fields() const { return {{"p", ShapeField::Role::Number, {p}, {0, 1}}}; }
    static Bernoulli from(const ShapeFields& fields) { return {fields[0].values[0]}; }

    double logDensity(double x) const { return x == 0 ? std::log1p(-p) : std::log(x == 1 ? p : 0); }
    double cumulative(double x) const { return x >= 1 ? 1 : (1 - p) * static_cast<double>(x >= 0); }
    double quantile(double probability) const { return probability > 1 - p ? 1 : 0; }
    Placement placement() const { return {0.5, 0.5}; }
    std::vector<Corner> corners() const { return {{0, 1 - p}, {1, p}}; }

    bool operator==(const Bernoulli&) const = default;
};

}  // namespace plab
