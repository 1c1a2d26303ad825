#include "ui/render/layout/ticks.h"

#include <array>
#include <cmath>

#include "core/base/text.h"

#include <qcustomplot.h>

namespace plab {
namespace {

std::string tickLabel(double value) {
    const bool isCount = std::abs(value) >= 1e4 && std::abs(value) < 1e9 && value == std::round(value);
    std::string text = isCount ? countText(std::llround(value)) : shortText(value, 14);
    if (const std::size_t e = text.find('e'); e != std::string::npos) {
        static const std::array<std::string, 10> raised{"⁰", "¹", "²", "³", "⁴", "⁵", "⁶", "⁷", "⁸", "⁹"};
        const int exponent = std::stoi(text.substr(e + 1));
        text = (text.starts_with("1e") ? "" : text.substr(0, e) + "·") + (exponent < 0 ? "10⁻" : "10");
        for (const char digit : std::to_string(std::abs(exponent))) {
            text += raised.at(digit - '0');
        }
    }
    return text.starts_with('-') ? "−" + text.substr(1) : text;
}

/// Rounded, since multiples of a step such as 0.1 are not exact.
QVector<double> linearValues(Interval range, double count) {
    QCPAxisTicker ticker;
    QVector<double> values;
    const Interval padded = range.padded(1e-9);
    // A lone tick gives no scale, and four steps always bring a second.
    const int fewest = std::max(1, static_cast<int>(count));
    for (int steps = fewest; values.size() < 2 && steps <= std::max(fewest, 4); ++steps) {
        ticker.setTickCount(steps);
        ticker.generate({padded.low, padded.high}, QLocale::c(), 'g', 6, values, nullptr, nullptr);
    }
    for (double& value : values) {
        value = roundTo(value, range.length() / 1000);
    }
    return values;
}

/// The ticker gives whole decades. Where there is room, they are divided.
QVector<double> logarithmicValues(Interval range, double count) {
    const double perDecade = count / std::log10(range.high / range.low);
    std::vector<double> factors{1};
    if (perDecade >= 1.6) {
        factors = perDecade >= 3 ? std::vector<double>{1, 2, 5} : std::vector<double>{1, 3};
    }
    QCPAxisTickerLog ticker;
    QVector<double> decades;
    const QCPRange wider(range.low / 10, range.high * 10);
    ticker.setTickCount(static_cast<int>(std::ceil(perDecade * std::log10(wider.upper / wider.lower))));
    ticker.generate(wider, QLocale::c(), 'g', 6, decades, nullptr, nullptr);
    QVector<double> values;
    for (const double decade : decades) {
        for (const double factor : factors) {
            values.append(roundToDigits(factor * decade, 1));
        }
    }
    values.removeIf(
        [range](double value) { return value < range.low * (1 - 1e-9) || value > range.high * (1 + 1e-9); });
    return values;
}

}  // namespace

std::vector<Tick> ticksFor(const Axis& axis, double pixels, double spacing) {
    if (!axis.ticks.empty()) {
        return axis.ticks;
    }
    const double count = std::clamp(pixels / spacing, 2.7, 30.0);
    const Interval range{std::max(axis.range.low, axis.ticked.low),
                         std::min(axis.range.high, axis.ticked.high)};
    const double fraction = range.length() / axis.range.length();
    // The ticker takes the nearest round step, which may be shorter than the one asked for.
    const double steps = std::min(std::max(0.8 * count * fraction, 2.0), pixels * fraction / 18);
    const QVector<double> decades = axis.logarithmic ? logarithmicValues(range, count) : QVector<double>();
    std::vector<Tick> ticks;
    // A logarithmic axis that is too short for two ticks of its own is nearly linear.
    for (const double value : decades.size() >= 2 ? decades : linearValues(range, steps)) {
        ticks.push_back({value, tickLabel(value)});
    }
    return ticks;
}

}  // namespace plab
