#pragma once

#include <QFont>
#include <QRectF>

#include "core/figure/figure.h"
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

struct PlacedText {
    QString text;
    QRectF box;
};

/// Where one panel and its parts lie, in pixels at 96 dpi.
struct PanelFrame {
    Colours colours;
    QRectF area;  ///< Inside the axes
    Scale x;
    Scale y;
    std::vector<Tick> xTicks;
    std::vector<Tick> yTicks;
    bool labelsX = true;  ///< Only the lowest of the panels that share an axis labels it
    PlacedText title;
    PlacedText note;
    std::vector<PlacedText> legend;  ///< Each entry's line sample lies to the left of its text

    QPointF toPixel(double xValue, double yValue) const { return {x.toPixel(xValue), y.toPixel(yValue)}; }
};

using FigureLayout = std::vector<PanelFrame>;

inline constexpr double legendSampleWidth = 30;
inline constexpr double textLine = 18;

QFont titleFont();

/// Under this size, plots would be flattened and their text would collide.
QSizeF leastSize(const Figure& figure);

FigureLayout layOut(const Figure& figure, QSizeF size, Colours colours = {});

}  // namespace plab
