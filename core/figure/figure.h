#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/document/figure_style.h"
#include "core/figure/cases.h"
#include "core/figure/marks.h"

namespace plab {

struct Tick {
    double value = 0;
    std::string label;
};

struct Axis {
    std::string title;
    Interval range;
    bool logarithmic = false;
    std::vector<Tick> ticks;       ///< Without these, round numbers are chosen…
    Interval ticked = everywhere;  ///< …within this range
    bool grid = true;
    bool isSymbol = false;     ///< The title stands at the end of the axis, and needs no line of its own
    std::optional<int> input;  ///< That it shows

    bool isBlank() const { return ticks.size() == 1 && ticks[0].label.empty(); }
};

struct LegendEntry {
    std::string text;
    Stroke stroke;

    std::vector<Ink> inks;  ///< If its curves are not in the stroke's own ink: those that they are in
};

/// What the colours of a map stand for.
struct ColourBar {
    Axis axis;
    /// They stand side by side, and each has evenly spaced inks from the bottom. Without any there is no bar.
    std::vector<std::vector<Ink>> strips;
    bool onlyTakesRoom = false;  ///< Another row shows it, and this one is to be as wide.
};

/// An axis with nothing on it.
inline Axis blankAxis(Interval range = {}) {
    return {.range = range, .ticks = {{range.low, ""}}, .grid = false};
}

struct Inset;

/// One plot. Its marks are painted in the order of these members.
struct Panel {
    std::string id;
    std::string title;
    std::string note;    ///< Follows the title in small print
    std::string whyOff;  ///< If it shows nothing but this
    Axis x;
    Axis y;

    double weight = 1;  ///< Its proportion of the height, 0 for a mere heading…
    int rows = 0;       ///< …or a height fixed at this many lines of text

    double width = 1;             ///< Its proportion of its row
    bool besidePrevious = false;  ///< Shares a row with the panel before it
    bool spansRows = false;       ///< The first panel only: all the others are stacked beside it
    bool overInput = false;       ///< Its x axis is the input, or the slice, which all such panels share
    bool overPlane = false;       ///< Its axes are the two inputs
    bool hasEqualScales = false;  ///< A unit is as long on both axes. A range grows to fill the room, as far
                                  ///< as a raster reaches.
    bool movesProbe = false;      ///< A press on it chooses the input that flows through a network
    bool sharesLegend = false;  ///< Its legend explains other panels too, and stands above the whole figure.
    /// In less room than this, in pixels and with its margins, the figure's text is made smaller.
    double leastWidth = 210;
    double leastHeight = 115;

    std::vector<Box> shades;  ///< Under the grid
    Raster raster;
    std::vector<Box> boxes;
    std::vector<Band> bands;
    std::vector<Curve> curves;
    std::vector<Dots> dots;
    std::vector<Inset> insets;
    std::vector<Label> labels;
    std::vector<Handle> handles;
    std::vector<Target> targets;
    std::vector<CurveNote> notes;
    std::vector<LegendEntry> legend;
    ColourBar bar;
    std::shared_ptr<const Cases> cases;

    std::array<Interval, 2> rasterSpan() const { return raster.span.value_or(std::array{x.range, y.range}); }
};

/// A small plot without words, on a larger one.
struct Inset {
    Interval x;  ///< It gives up width to stay near a square
    Interval y;
    Panel panel;
    Stroke border;
    std::string description;  ///< Lines that pointing shows
    int node = 0;             ///< That a click chooses, from 1
};

/// A picture as plain data. The screen, PNG, SVG, PDF and CSV all show one of these.
struct Figure {
    std::string title;
    std::vector<Panel> panels;
    std::string caption;              ///< A line under the plots
    double fontSize = usualFontSize;  ///< Lines and symbols keep in proportion to it
    Palette palette = Palette::Colour;
    LegendPlace legend = LegendPlace::Auto;
};

}  // namespace plab
