#pragma once

#include <algorithm>
#include <cmath>

#include "core/problem/components/shape_parts.h"

namespace plab {

struct Uniform {
    double low = -1;
    double high = 1;

    static constexpr ShapeName name{"uniform", "Uniform", 1.3, 1};
    ShapeFields fields() const {
        return {{"low", ShapeField::Role::LowEnd, {low}}, {"high", ShapeField::Role::HighEnd, {high}}};
    }
    static Uniform from(const ShapeFields& fields) { return {fields[0].values[0], fields[1].values[0]}; }

    double logDensity(double x) const { return std::log(ends().contains(x) ? 1 : 0) - std::log(high - low); }
    double cumulative(double x) const { return std::clamp((x - low) / (high - low), 0.0, 1.0); }
    double quantile(double probability) const { return ends().at(probability); }
    Placement placement() const { return {(low + high) / 2, (high - low) / 2}; }
    Interval ends() const { return {low, high}; }

    bool operator==(const Uniform&) const = default;
};

}  // namespace plab
