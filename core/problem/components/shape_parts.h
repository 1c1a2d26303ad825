#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "core/base/interval.h"

// What the rest of the program asks of a kind of component. Its type answers, as members with these names:
//
//     static constexpr ShapeName name;
//     ShapeFields fields() const;
//     static Kind from(const ShapeFields&);
//
// These are of its first input:
//
//     double logDensity(double x) const;
//     double cumulative(double x) const;
//     double quantile(double probability) const;
//     Placement placement() const;
//     Interval ends() const;                        only if it has any
//     std::vector<Corner> corners() const;          only if its density has kinks between its ends
//
// A kind that can have several inputs adds these:
//
//     Index inputCount() const;
//     Kind marginal(Index input) const;
//     Array logDensities(const Matrix& points) const;
//     void sample(const Variates&, std::span<const int> samples, Matrix::ColsBlockXpr points) const;
namespace plab {

struct ShapeName {
    const char* key;  ///< In documents
    const char* label;
    double visibleWidths;  ///< Beyond this many widths from the centre, nothing shows in a plot.
    double massWidths;     ///< Beyond this many lies less than 1e-13 of the probability.
};

/// Every shape is a standard one, moved and stretched.
struct Placement {
    double centre = 0;
    double width = 1;

    Interval within(double widths) const { return {centre - widths * width, centre + widths * width}; }
};

struct Corner {
    double x = 0;
    double height = 0;  ///< Relative
};

/// The one description of a shape's numbers. It drives documents, validation, forms, drags and sweeps.
struct ShapeField {
    enum class Role : std::uint8_t { Centre, Width, LowEnd, HighEnd, Correlation, Heights };

    std::string key;
    Role role = Role::Centre;
    std::vector<double> values;  ///< One for each input, unless it is a correlation or heights

    bool isByInput() const { return role != Role::Correlation && role != Role::Heights; }
};
using ShapeFields = std::vector<ShapeField>;

}  // namespace plab
