#include "ui/widgets/value_slider.h"

#include <QStyle>

#include <cmath>

#include "core/base/text.h"

namespace plab {
namespace {

/// The width is as in the style sheet, which scales it with the font.
int handleWidthOf(const QWidget& slider) {
    return 14 * slider.fontInfo().pixelSize() / 12;
}

std::vector<double> stopsOf(const SettingInfo& info) {
    const Interval range = info.usual;
    std::vector<double> stops;
    if (info.slider == Slider::Logarithmic) {
        for (auto decade = static_cast<int>(std::floor(std::log10(range.low)));
             decade <= std::log10(range.high); ++decade) {
            for (const double factor : {1.0, 1.2, 1.6, 2.0, 2.4, 3.0, 4.0, 5.0, 6.0, 8.0}) {
                stops.push_back(roundToDigits(factor * std::pow(10, decade), 2));
            }
        }
    } else {
        for (int i = 0; i <= 100; ++i) {
            stops.push_back(roundTo(range.at(i / 100.0), range.length() / 99));
        }
    }
    std::erase_if(stops, [&](double stop) {
        return !range.contains(stop) || (info.offersWhole() && stop != std::round(stop));
    });
    if (info.allowed.low == 0 && stops.front() > 0) {
        stops.insert(stops.begin(), 0);
    }
    return stops;
}

}  // namespace

void JumpSlider::mousePressEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton) {
        setSliderDown(true);
        const int handleWidth = handleWidthOf(*this);
        const int handleX =
            QStyle::sliderPositionFromValue(minimum(), maximum(), value(), width() - handleWidth);
        if (std::abs(event->position().x() - handleX - handleWidth / 2.0) > handleWidth / 2.0) {
            mouseMoveEvent(event);
        }
    }
}

void JumpSlider::mouseMoveEvent(QMouseEvent* event) {
    if (isSliderDown()) {
        const int handleWidth = handleWidthOf(*this);
        const int x = qRound(event->position().x()) - handleWidth / 2;
        setSliderPosition(QStyle::sliderValueFromPosition(minimum(), maximum(), x, width() - handleWidth));
    }
}

void JumpSlider::mouseReleaseEvent(QMouseEvent* /*event*/) {
    setSliderDown(false);
}

ValueSlider::ValueSlider(const SettingInfo& info, const std::function<void(double)>& propose)
    : stops_(stopsOf(info)) {
    setRange(0, static_cast<int>(stops_.size()) - 1);
    connect(this, &QSlider::valueChanged, this, [this, propose](int stop) { propose(stops_.at(stop)); });
}

void ValueSlider::showValue(double value) {
    const QSignalBlocker quiet(this);
    const auto nearest =
        std::ranges::min_element(stops_, {}, [value](double stop) { return std::abs(stop - value); });
    setValue(static_cast<int>(nearest - stops_.begin()));
}

}  // namespace plab
