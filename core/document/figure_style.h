#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "core/base/interval.h"

namespace plab {

enum class Palette : std::uint8_t { Colour, Grey };
enum class LegendPlace : std::uint8_t { Auto, Top, Right, Inside, None };
/// What an export can leave out.
enum class Detail : std::uint8_t { Titles, Notes, Shading, Samples, SliceLine, Threshold, Grid };
enum class LengthUnit : std::uint8_t { Pixel, Millimetre, Centimetre, Inch };

// The keys are as documents spell them, in the order of the enumerators.
inline const std::vector<std::string> paletteKeys{"colour", "grey"};
inline const std::vector<std::string> legendKeys{"auto", "top", "right", "inside", "none"};
inline const std::vector<std::string> detailKeys{"titles", "notes",     "shading", "samples",
                                                 "slice",  "threshold", "grid"};
inline const std::vector<std::string> unitKeys{"px", "mm", "cm", "in"};

inline constexpr int smallestPictureSide = 100;
inline constexpr int mostMarkers = 20;
/// This is the size of the text on screen, in points.
inline constexpr double usualFontSize = 9;
inline constexpr Interval fontSizes{4, 48};

/// Returns the pixels in a unit at 96 dpi.
double pixelsIn(LengthUnit unit);

struct PictureExtent {
    double width = 0;
    double height = 0;
    LengthUnit unit = LengthUnit::Pixel;
    bool operator==(const PictureExtent&) const = default;
};

/// Reads "960x540" or "85x60mm". Throws an InputError that names `field`.
PictureExtent parseExtent(const std::string& field, const std::string& text);
std::string extentText(const PictureExtent& extent);

/// A labelled line across the plots, at one value of the first input.
struct Marker {
    double x = 0;
    std::string label;
    bool operator==(const Marker&) const = default;
};

/// What is not set stays as the plot has it.
struct PanelStyle {
    std::optional<std::string> title;
    std::optional<std::string> xLabel;
    std::optional<std::string> yLabel;
    std::optional<Interval> xRange;
    std::optional<Interval> yRange;
    bool operator==(const PanelStyle&) const = default;
};

/// How exported figures look. Only the markers show on screen too.
struct FigureStyle {
    double fontSize = usualFontSize;
    Palette palette = Palette::Colour;
    LegendPlace legend = LegendPlace::Auto;
    std::set<Detail> hidden;
    std::vector<Marker> markers;
    std::map<std::string, PanelStyle> panels;  ///< By plot id
    std::optional<PictureExtent> size;
    bool operator==(const FigureStyle&) const = default;
};

void validate(const FigureStyle& style);

}  // namespace plab
