#include "core/document/figure_style.h"

#include <fmt/format.h>
#include <boost/algorithm/string/replace.hpp>

#include <array>

#include "core/base/checks.h"
#include "core/base/text.h"
#include "core/document/document_validation.h"

namespace plab {
namespace {

void checkExtent(const std::string& field, const PictureExtent& extent) {
    const double unit = pixelsIn(extent.unit);
    for (const auto& [name, side] : {std::pair("width", extent.width), std::pair("height", extent.height)}) {
        if (side * unit < smallestPictureSide || side * unit > limits::pictureSide) {
            const auto text = [unit](int pixels) {
                return unit == 1 ? countText(pixels) : shortText(pixels / unit, 4);
            };
            throw InputError(
                fmt::format("The {} of {}", name, field), exactText(side),
                fmt::format("from {} to {} {}", text(smallestPictureSide), text(limits::pictureSide),
                            unitKeys.at(static_cast<std::size_t>(extent.unit))));
        }
    }
}

void checkPanel(const std::string& prefix, const PanelStyle& panel) {
    checkLine(prefix + "title", panel.title.value_or(""));
    checkLine(prefix + "x_label", panel.xLabel.value_or(""));
    checkLine(prefix + "y_label", panel.yLabel.value_or(""));
    for (const auto& [key, range] :
         {std::pair("x_range", panel.xRange), std::pair("y_range", panel.yRange)}) {
        if (range && !isDrawable(*range)) {
            throw InputError(prefix + key, fmt::format("[{}, {}]", range->low, range->high),
                             "two numbers, the second clearly above the first");
        }
    }
}

}  // namespace

double pixelsIn(LengthUnit unit) {
    constexpr std::array pixels{1.0, 96 / 25.4, 96 / 2.54, 96.0};
    return pixels.at(static_cast<std::size_t>(unit));
}

PictureExtent parseExtent(const std::string& field, const std::string& text) {
    std::string plain = boost::replace_all_copy(lowerCase(trimmed(text)), "×", "x");
    PictureExtent extent;
    const auto unit =
        std::ranges::find_if(unitKeys, [&plain](const std::string& key) { return plain.ends_with(key); });
    if (unit != unitKeys.end()) {
        extent.unit = static_cast<LengthUnit>(unit - unitKeys.begin());
        boost::replace_all(plain, *unit, " ");
    }
    const std::vector<std::string> sides = split(plain, 'x');
    if (sides.size() != 2 || !parseNumber(sides[0]) || !parseNumber(sides[1])) {
        throw InputError(field, inQuotes(text),
                         "WIDTHxHEIGHT in pixels, mm, cm or in, as in 960x540 or 85x60mm");
    }
    extent.width = *parseNumber(sides[0]);
    extent.height = *parseNumber(sides[1]);
    checkExtent(field, extent);
    return extent;
}

std::string extentText(const PictureExtent& extent) {
    return exactText(extent.width) + "x" + exactText(extent.height) +
           unitKeys.at(static_cast<std::size_t>(extent.unit));
}

void validate(const FigureStyle& style) {
    checkRange("figure.font_size", style.fontSize, fontSizes);
    checkCount("figure.markers", style.markers.size(), 0, mostMarkers);
    for (int i = 0; const Marker& marker : style.markers) {
        const std::string prefix = fmt::format("figure.markers.{}.", i++);
        checkRange(prefix + "x", marker.x, {-1e3 * limits::magnitude, 1e3 * limits::magnitude});
        checkLine(prefix + "label", marker.label);
    }
    for (const auto& [id, panel] : style.panels) {
        checkPanel("figure.panels." + id + ".", panel);
    }
    if (style.size) {
        checkExtent("figure.size", *style.size);
    }
}

}  // namespace plab
