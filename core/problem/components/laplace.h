#pragma once

#include <cmath>

#include "core/problem/components/shape_parts.h"

namespace plab {

struct Laplace {
    double mean = 0;
    double scale = 1;

    static constexpr ShapeName name{"laplace", "Laplace", 6, 30};
    ShapeFields fields() const {
        return {{"mean", ShapeField::Role::Centre, {mean}}, {"scale", ShapeField::Role::Width, {scale}}};
    }
    static Laplace from(const ShapeFields& fields) { return {fields[0].values[0], fields[1].values[0]}; }

    double logDensity(double x) const { return -std::abs(x - mean) / scale - std::log(2 * scale); }
    double cumulative(double x) const {
        const double tail = 0.5 * std::exp(-std::abs(x - mean) / scale);
        return x < mean ? tail : 1 - tail;
    }
    double quantile(double probability) const {
        return probability < 0.5 ? mean + scale * std::log(2 * probability)
                                 : mean - scale * std::log(2 - 2 * probability);
    }
    Placement placement() const { return {mean, scale}; }

    bool operator==(const Laplace&) const = default;
};

}  // namespace plab
