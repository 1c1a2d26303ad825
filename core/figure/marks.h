#pragma once

#include <array>
#include <cmath>
#include <cstdint>
#include <limits>
#include <optional>
#include <string>
#include <vector>

#include "core/base/interval.h"
#include "core/base/shared.h"

// What is drawn inside a plot, in the units of its axes. Sizes are pixels at 96 dpi. A mark that has a
// `series` is data, and appears in the plot's CSV under that name.

namespace plab {

inline constexpr double infinity = std::numeric_limits<double>::infinity();
inline constexpr double gap = std::numeric_limits<double>::quiet_NaN();
inline constexpr Interval everywhere{-infinity, infinity};

/// A colour by its meaning. The theme decides how it looks.
struct Ink {
    enum class Role : std::uint8_t {
        Text,
        Muted,
        Paper,
        Shade,
        Rejected,
        Warning,
        Class,
        Network,
        Heat,
        Difference,
        Sign
    };

    Role role = Role::Text;
    int index = 0;  ///< In the role's palette
    double opacity = 1;

    static Ink ofClass(int index) { return {Role::Class, index}; }
    /// `fraction` runs from 0 (light) to 1 (dark).
    static Ink ofHeat(double fraction) { return {Role::Heat, static_cast<int>(255 * fraction)}; }
    /// `fraction` runs from −1 (blue) through 0 (white) to 1 (red).
    static Ink ofDifference(double fraction) {
        return {Role::Difference,
                static_cast<int>(255 * std::clamp(std::isnan(fraction) ? 0 : fraction, -1.0, 1.0))};
    }
    static Ink ofSign(double value) { return {Role::Sign, value < 0 ? 1 : 0}; }
    Ink faded(double factor) const { return {role, index, opacity * factor}; }
    bool operator==(const Ink&) const = default;
};

struct Stroke {
    Ink ink;
    double width = 1.7;
    int pattern = 0;  ///< 0 is solid. Each network has its own.

    bool operator==(const Stroke&) const = default;
};

/// A y of NaN leaves a gap.
struct Curve {
    std::string series;
    std::vector<double> xs;
    std::vector<double> ys;
    Stroke stroke;
};

struct Band {
    std::string series;
    std::vector<double> xs;
    std::vector<double> lows;
    std::vector<double> highs;
    Ink fill;
};

/// Colours at side × side points, row by row from the bottom.
struct Raster {
    std::string series;
    int side = 0;
    std::vector<Ink> inks;
    std::vector<double> values;
    std::optional<std::array<Interval, 2>> span;  ///< Across and up; empty if they span just the plot
};

/// Its sides may be infinite.
struct Box {
    std::string series;
    Interval x;
    Interval y;
    Ink fill;
};

struct Dots {
    enum class Symbol : std::uint8_t { Disc, Tick, Cross, Speck, None };

    std::string series;
    std::vector<double> xs;
    std::vector<double> ys;
    Ink ink;
    Symbol symbol = Symbol::Disc;
    double size = 6;
};

/// Centred on its point, then moved until it is inside the plot, so an infinite point means an edge.
/// It steps aside for earlier labels and for curves, and is left out if it finds no place or cannot fit
/// `room`.
struct Label {
    enum class Style : std::uint8_t {
        Plain,
        Bold,
        Pill,
        Cell
    };  ///< A cell is cut short to its room, and never steps aside
    /// It says where the text stands against its point.
    enum class Side : std::int8_t { Above = -1, On = 0, Below = 1 };

    std::string text;
    double x = 0;
    double y = 0;
    Ink ink;
    Style style = Style::Plain;
    Interval room = everywhere;
    std::vector<std::array<double, 2>> otherPoints;  ///< That it may go to, if they have more room
    Side side = Side::On;
};

/// A run of a sweep that a click opens. On screen only.
struct Target {
    double x = 0;
    double y = 0;
    std::size_t cell = 0;
    std::size_t repeat = 0;
    std::string description;
    bool isCell = false;  ///< Reaches half a unit each way
};

/// What pointing at one of a plot's curves tells. On screen only.
struct CurveNote {
    std::size_t curve = 0;
    std::string description;
};

/// The part of an experiment that a handle moves.
struct HandleId {
    enum class Part : std::uint8_t {
        Peak,
        Shoulder,
        Threshold,
        RejectCost,
        RejectRate,
        Coverage,
        Centre,
        FirstAxis,
        SecondAxis,
        Width,      ///< Along one input of the plane
        PathPoint,  ///< In the plane
        Level,      ///< A centre, a chance or a path's point along one input, dragged up and down
        Prior,      ///< A peak of a likelihood times its prior
        Boundary,
        SliceEnd,
        SliceMiddle,
        Marker,
        KeptAcross,  ///< An end of the kept range, on a plot's x axis
        KeptUp
    };

    Part part = Part::Peak;
    int classIndex = 0;
    int component = 0;  ///< Or which end of the slice or of a range, or which marker
    int input = 0;
    int point = 0;  ///< Of a path

    bool setsThreshold() const { return isLevel() || part == Part::RejectRate; }
    /// Whether it is held anywhere along a horizontal line.
    bool isLevel() const {
        return part == Part::Threshold || part == Part::RejectCost || part == Part::Coverage;
    }
    bool setsWidth() const {
        return part == Part::Shoulder || part == Part::FirstAxis || part == Part::SecondAxis ||
               part == Part::Width;
    }
    bool movesComponent() const {
        return !setsThreshold() && !movesView() && !movesKeptRange() && part != Part::Marker;
    }
    /// Such handles come by the dozen.
    bool isOneOfMany() const { return part == Part::PathPoint || part == Part::Level; }
    bool movesKeptRange() const { return part == Part::KeptAcross || part == Part::KeptUp; }
    bool movesSlice() const { return part == Part::SliceEnd || part == Part::SliceMiddle; }
    /// Dragging such a handle is no edit.
    bool movesView() const { return movesSlice() || part == Part::Boundary; }
    bool operator==(const HandleId&) const = default;
};

/// Shown on screen only. One with an infinite x is held anywhere along its height.
struct Handle {
    HandleId id;
    double x = 0;
    double y = 0;
    Ink ink;
    /// For the reject rate, this holds each rate, as a percentage, with the threshold that gives it.
    Shared<std::vector<std::array<double, 2>>> thresholds;
    bool rejectsNothing = false;
    /// For a level or a prior, this is where 0 and 1 lie on its plot. For a boundary, both ends are the Bayes
    /// rule's.
    Interval unit;
};

}  // namespace plab
