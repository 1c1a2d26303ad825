#include "ui/render/panel_frame.h"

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

}  // namespace plab
