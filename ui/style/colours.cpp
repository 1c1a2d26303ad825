#include "ui/style/colours.h"

#include <QGuiApplication>
#include <QPalette>

#include <QVariant>
#include <array>

namespace plab {
namespace {

/// Okabe and Ito's palette for colour-blind viewers, with brown for its black (grey means rejected)
/// and its yellow darkened to show on white.
/// Further classes step round the hue circle by the golden angle.
QColor classColour(int index) {
    static constexpr std::array<QRgb, 8> okabeIto{0x0072B2, 0xD55E00, 0x009E73, 0xCC79A7,
                                                  0xE69F00, 0x56B4E9, 0x7B4B2A, 0xB5A800};
    if (index < std::ssize(okabeIto)) {
        return {okabeIto.at(index)};
    }
    return QColor::fromHsv(index * 137 % 360, 150 + 40 * (index % 3), 130 + 65 * (index % 2));
}

/// These colours are for plots without classes, where bands need telling apart. They are from Paul Tol's
/// muted palette, so none is a class's colour.
QColor networkColour(int index) {
    static constexpr std::array<QRgb, 8> muted{0x332288, 0xCC6677, 0x44AA99, 0x999933,
                                               0xAA4499, 0x117733, 0x882255, 0x6699CC};
    return {muted.at(static_cast<std::size_t>(index) % muted.size())};
}

QColor blended(QRgb from, QRgb to, double fraction) {
    const auto mixed = [&](int (*channel)(QRgb)) {
        return qRound(std::lerp(channel(from), channel(to), fraction));
    };
    return {mixed(qRed), mixed(qGreen), mixed(qBlue)};
}

/// Viridis, from yellow to purple.
QColor heatColour(double fraction) {
    static constexpr std::array<QRgb, 5> stops{0xFDE725, 0x5EC962, 0x21918C, 0x3B528B, 0x440154};
    const double place = std::clamp(fraction, 0.0, 0.999) * (stops.size() - 1);
    const auto below = static_cast<std::size_t>(place);
    return blended(stops.at(below), stops.at(below + 1), place - static_cast<double>(below));
}

QColor opaqueColour(const Ink& ink, bool isDark) {
    const auto either = [isDark](QRgb light, QRgb dark) { return QColor(isDark ? dark : light); };
    const QRgb paper = isDark ? 0x181B20 : 0xFFFFFF;
    switch (ink.role) {
        case Ink::Role::Text:
            return either(0x22262B, 0xE8EAED);
        case Ink::Role::Muted:
            return either(0x666D76, 0xA6ADB7);
        case Ink::Role::Paper:
            return {paper};
        case Ink::Role::Shade:
            return either(0xF1F2F4, 0x24282E);
        case Ink::Role::Rejected:
            return either(0xCDD0D5, 0x50565F);
        case Ink::Role::Warning:
            return either(0xB3325A, 0xFF86A8);
        case Ink::Role::Network:
            return blended(networkColour(ink.index).rgb(), 0xFFFFFF, isDark ? 0.4 : 0);
        case Ink::Role::Sign:
            return ink.index == 0 ? either(0x5E3C99, 0xB69CF0) : either(0xC98F16, 0xF0C05A);
        case Ink::Role::Heat:
            return heatColour(ink.index / 255.0);
        case Ink::Role::Difference:
            return blended(paper,
                           (ink.index < 0 ? either(0x2166AC, 0x5AA9F5) : either(0xB2182B, 0xF5606E)).rgb(),
                           std::abs(ink.index) / 255.0);
        case Ink::Role::Class:
            break;
    }
    return isDark ? blended(classColour(ink.index).lighter(122).rgb(), 0xFFFFFF, 0.1)
                  : classColour(ink.index);
}

/// Classes differ in more than their greys. A difference runs from light to dark, so that it keeps its sign.
QColor greyColour(const Ink& ink) {
    static constexpr std::array<int, 4> levels{20, 120, 70, 150};
    int level = qGray(opaqueColour(ink, false).rgb());
    if (ink.role == Ink::Role::Class || ink.role == Ink::Role::Network) {
        level = levels.at(static_cast<std::size_t>(ink.index) % levels.size());
    } else if (ink.role == Ink::Role::Difference) {
        level = 165 - ink.index * 90 / 255;
    } else if (ink.role == Ink::Role::Heat) {
        level = 240 - ink.index * 200 / 255;
    } else if (ink.role == Ink::Role::Warning) {
        level = 0;
    }
    return {level, level, level};
}

}  // namespace

Colours Colours::onScreen() {
    return {QGuiApplication::palette().window().color().lightness() < 128, false,
            qGuiApp->property(patternsProperty).toBool()};
}

QColor Colours::of(const Ink& ink) const {
    QColor colour = isGrey ? greyColour(ink) : opaqueColour(ink, isDark);
    // A faint ink that shows on white would be lost on a dark ground.
    colour.setAlphaF(static_cast<float>(isDark && ink.role == Ink::Role::Class ? std::pow(ink.opacity, 0.75)
                                                                               : ink.opacity));
    return colour;
}

QColor Colours::text(const Ink& ink) const {
    return ink.role == Ink::Role::Class && !isDark ? of(ink).darker(115) : of(ink);
}

QColor Colours::line(const Stroke& stroke) const {
    const QColor colour = of(stroke.ink);
    if (stroke.ink.role != Ink::Role::Class || stroke.width >= 2) {
        return colour;
    }
    return isDark ? colour.lighter(115) : colour.darker(128);
}

QPen Colours::pen(const Stroke& stroke) const {
    QPen made(line(stroke), stroke.width, Qt::SolidLine, Qt::FlatCap, Qt::RoundJoin);
    QList<qreal> inWidths;
    for (const double length : dashesOf(stroke)) {
        inWidths.append(length / stroke.width);
    }
    if (!inWidths.isEmpty()) {
        made.setDashPattern(inWidths);
        made.setCapStyle(Qt::RoundCap);
    }
    return made;
}

std::vector<double> dashesOf(const Stroke& stroke) {
    constexpr double dot = 0.1;
    static const std::array<std::vector<double>, 8> patterns{{{},
                                                              {7, 5},
                                                              {dot, 4},
                                                              {9, 4.5, dot, 4.5},
                                                              {2.5, 5},
                                                              {16, 6},
                                                              {8, 4, dot, 4, dot, 4},
                                                              {dot, 3.5, dot, 9}}};
    return patterns.at(static_cast<std::size_t>(stroke.pattern) % patterns.size());
}

}  // namespace plab
