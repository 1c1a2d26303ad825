#pragma once

#include "core/figure/figure.h"
#include "ui/render/layout/texts.h"
#include "ui/style/colours.h"

namespace plab {

/// Maps the values of one axis to pixels and back.
struct Scale {
    Interval range;
    bool logarithmic = false;
    Interval pixels;  ///< Of the range's low and high ends

    /// Values far outside the range land a finite distance outside it. NaN stays NaN.
    double toPixel(double value) const;
    double toValue(double pixel) const;
    double valuesPerPixel() const { return range.length() / std::abs(pixels.length()); }
};

/// This says where one panel and its parts lie, in pixels at 96 dpi.
struct PanelFrame {
    Colours colours;
    QRectF area;  ///< Inside the axes
    Scale x;
    Scale y;
    std::vector<Tick> xTicks;
    std::vector<Tick> yTicks;
    bool labelsX = true;            ///< Only the lowest of the panels that share an axis labels it
    std::vector<PlacedText> texts;  ///< All of them
    QRectF bar;

    QPointF toPixel(double xValue, double yValue) const { return {x.toPixel(xValue), y.toPixel(yValue)}; }
};

PanelFrame frameOf(const Inset& inset, const PanelFrame& outer);

inline constexpr double textLine = 18;

}  // namespace plab
