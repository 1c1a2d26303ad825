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
//     std::vector<Corner> corners() const;          only if its density has kinks, or peaks off its centre
//     Interval bounds() const;                      only if `visibleWidths` cannot say what to show
//     Kind placed(Placement, Index input) const;    only if no fields are simply its centre and width
//
// A kind that can have several inputs adds these:
//
//     Index inputCount() const;
//     Kind marginal(Index first, Index count) const;
//     Array logDensities(const Matrix& points) const;
//     void sample(SampleSlots) const;
namespace plab {

struct ShapeName {
    const char* key;  ///< In documents
    const char* label;
    /// Beyond this many widths from the centre, nothing shows in a plot.
    double visibleWidths;
    /// Beyond this many lies less than 1e-13 of the probability. With 0, it is integrated by its quantiles.
    double massWidths = 0;
    bool hasHeavyTails = false;
    /// A profile of the inputs has room for this many widths.
    double profileWidths = 1.5;
};

/// This says where a shape lies along one input.
struct Placement {
    double centre = 0;
    double width = 1;

    Interval within(double widths) const { return {centre - widths * width, centre + widths * width}; }
    bool operator==(const Placement&) const = default;
};

struct Corner {
    double x = 0;
    double height = 0;  ///< Relative
};

/// The one description of a shape's numbers. It drives documents, validation, forms, drags and sweeps.
struct ShapeField {
    enum class Role : std::uint8_t {
        Centre,
        Width,
        LowEnd,
        HighEnd,
        Number,
        Correlation,
        Heights,
        Covariance,
        Points
    };

    std::string key;
    Role role = Role::Centre;
    std::vector<double> values;  ///< For the first four roles, one for each input. A matrix goes row by row.
    Interval allowed;            ///< Of a plain number
    int columns = 0;             ///< Of a matrix

    bool isByInput() const { return role < Role::Number; }
    bool isMatrix() const { return role == Role::Covariance || role == Role::Points; }
};
using ShapeFields = std::vector<ShapeField>;

}  // namespace plab
