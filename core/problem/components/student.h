#pragma once

#include "core/problem/components/shape_parts.h"

namespace plab {

/// Student's t, moved and stretched. With one degree of freedom it is Cauchy's.
class Student {
public:
    Student() : Student({}, 3) {}
    Student(Placement place, double degrees);

    static constexpr ShapeName name{"student", "Student", 6, 0, true};
    ShapeFields fields() const {
        return {{"mean", ShapeField::Role::Centre, {place_.centre}},
                {"scale", ShapeField::Role::Width, {place_.width}},
                {"df", ShapeField::Role::Number, {degrees_}, allowedDegrees}};
    }
    static Student from(const ShapeFields& fields) {
        return {{fields[0].values[0], fields[1].values[0]}, fields[2].values[0]};
    }

    double logDensity(double x) const;
    double cumulative(double x) const;
    double quantile(double probability) const;
    Placement placement() const { return place_; }

    bool operator==(const Student&) const = default;

private:
    /// With fewer, the squares of its samples would overflow.
    static constexpr Interval allowedDegrees{0.5, 1e6};

    Placement place_;
    double degrees_;
    double logPeak_ = 0;  ///< Of the standard density
};

}  // namespace plab
