#pragma once

#include <vector>

#include "core/base/interval.h"

namespace plab {

/// A density drawn by hand: straight lines through evenly spaced heights, and 0 outside them.
class Drawn {
public:
    Drawn() : Drawn({-1, 1}, {0, 1, 0}) {}
    /// At least two heights, which are relative.
    Drawn(Interval range, std::vector<double> heights);

    Interval range() const { return range_; }
    const std::vector<double>& heights() const { return heights_; }
    /// Where each height stands.
    std::vector<double> knots() const;

    double density(double x) const;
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
