#pragma once

#include <vector>

#include "core/problem/components/shape_parts.h"

namespace plab {

/// A density drawn by hand: straight lines through evenly spaced heights, and 0 outside them.
class Drawn {
public:
    Drawn() : Drawn({-1, 1}, {0, 1, 0}) {}
    /// There must be at least two heights, which are relative.
    Drawn(Interval range, std::vector<double> heights);

    static constexpr ShapeName name{"drawn", "Drawn", 1.05, 1};
    ShapeFields fields() const {
        return {{"low", ShapeField::Role::LowEnd, {range_.low}},
                {"high", ShapeField::Role::HighEnd, {range_.high}},
                {"heights", ShapeField::Role::Heights, heights_}};
    }
    static Drawn from(const ShapeFields& fields) {
        return {{fields[0].values[0], fields[1].values[0]}, fields[2].values};
    }

    Interval ends() const { return range_; }
    Placement placement() const { return {(range_.low + range_.high) / 2, range_.length() / 2}; }
    const std::vector<double>& heights() const { return heights_; }
    std::vector<Corner> corners() const;

    double logDensity(double x) const;
    double cumulative(double x) const;
    /// Exact: the cumulative distribution is a quadratic between two knots.
    double quantile(double probability) const;

    bool operator==(const Drawn&) const = default;

private:
    double segments() const { return static_cast<double>(heights_.size() - 1); }
    /// The segment that holds x, and how far along it x is.
    std::pair<std::size_t, double> locate(double x) const;

    Interval range_;
    std::vector<double> heights_;
    std::vector<double> areas_;  ///< Up to each knot, with knots one unit apart
};

}  // namespace plab
