#include "ui/render/layout/panel_frame.h"

#include <cmath>

namespace plab {

double Scale::toPixel(double value) const {
    const double fraction =
        logarithmic ? std::log(std::max(value, 1e-300) / range.low) / std::log(range.high / range.low)
                    : (value - range.low) / range.length();
    return pixels.at(std::clamp(fraction, -1e4, 1e4));
}

double Scale::toValue(double pixel) const {
    const double fraction = (pixel - pixels.low) / pixels.length();
    return logarithmic ? range.low * std::pow(range.high / range.low, fraction) : range.at(fraction);
}

PanelFrame frameOf(const Inset& inset, const PanelFrame& outer) {
    QRectF area(outer.toPixel(inset.x.low, inset.y.high), outer.toPixel(inset.x.high, inset.y.low));
    constexpr double leastSide = 24;
    const double width = (inset.panel.overPlane ? 1 : 1.6) * std::max(area.height(), leastSide);
    const double spare = std::max(0.0, area.width() - width) / 2;
    area = area.adjusted(spare, 0, -spare, 0).toRect();
    return {outer.colours,
            area,
            {inset.panel.x.range, false, {area.left(), area.right()}},
            {inset.panel.y.range, false, {area.bottom(), area.top()}}};
}

}  // namespace plab
