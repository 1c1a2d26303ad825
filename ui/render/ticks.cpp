#include "ui/render/ticks.h"

#include <array>
#include <cmath>

#include "core/base/text.h"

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

std::vector<double> linearValues(Interval range, double leastStep) {
    const double power = std::pow(10, std::floor(std::log10(leastStep)));
    double step = 10 * power;
    for (const double factor : {5, 2, 1}) {
        step = factor * power >= leastStep ? factor * power : step;
    }
    std::vector<double> values;
    for (auto i = std::llround(std::ceil(range.low / step - 1e-9));
         static_cast<double>(i) <= range.high / step + 1e-9; ++i) {
        values.push_back(roundTo(static_cast<double>(i) * step, power));
    }
    return values;
}

std::vector<double> logarithmicValues(Interval range, double ticksPerDecade) {
    std::vector<double> factors{1};
    if (ticksPerDecade >= 1.6) {
        factors = ticksPerDecade >= 3 ? std::vector<double>{1, 2, 5} : std::vector<double>{1, 3};
    }
    const int stride = std::max(1, static_cast<int>(std::ceil(0.7 / ticksPerDecade)));
    std::vector<double> values;
    for (auto decade = static_cast<int>(std::floor(std::log10(range.low)));
         decade <= std::log10(range.high) + 1e-9; decade += stride) {
        for (const double factor : factors) {
            const double value = roundToDigits(factor * std::pow(10, decade), 1);
            if (value >= range.low * (1 - 1e-9) && value <= range.high * (1 + 1e-9)) {
                values.push_back(value);
            }
        }
    }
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
    std::vector<Tick> ticks;
    for (const double value :
         axis.logarithmic
             ? logarithmicValues(range, count / std::log10(range.high / range.low))
             : linearValues(range, std::max(std::min(axis.range.length() / count, range.length() / 2.6),
                                            14 * axis.range.length() / pixels))) {
        ticks.push_back({value, tickLabel(value)});
    }
    return ticks;
}

}  // namespace plab
