#include "ui/theme.h"

#include <QApplication>
#include <QIcon>
#include <QPalette>
#include <array>
#include <cmath>

#include "core/io/files.h"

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

/// For plots without classes, where bands need telling apart. From Paul Tol's muted palette, so none is a
/// class's colour.
QColor networkColour(int index) {
    static constexpr std::array<QRgb, 8> muted{0x332288, 0xCC6677, 0x44AA99, 0x999933,
                                               0xAA4499, 0x117733, 0x882255, 0x6699CC};
    return {muted.at(static_cast<std::size_t>(index) % muted.size())};
}

QColor blended(QRgb from, QRgb to, double share) {
    const auto mixed = [&](int (*channel)(QRgb)) {
        return qRound(std::lerp(channel(from), channel(to), share));
    };
    return {mixed(qRed), mixed(qGreen), mixed(qBlue)};
}

/// Viridis, from yellow to purple.
QColor heatColour(double share) {
    static constexpr std::array<QRgb, 5> stops{0xFDE725, 0x5EC962, 0x21918C, 0x3B528B, 0x440154};
    const double place = std::clamp(share, 0.0, 0.999) * (stops.size() - 1);
    const auto below = static_cast<std::size_t>(place);
    return blended(stops.at(below), stops.at(below + 1), place - static_cast<double>(below));
}

QColor opaqueColour(const Ink& ink) {
    switch (ink.role) {
        case Ink::Role::Text:
            return {0x22262B};
        case Ink::Role::Muted:
            return {0x666D76};
        case Ink::Role::Paper:
            return Qt::white;
        case Ink::Role::Shade:
            return {0xF1F2F4};
        case Ink::Role::Rejected:
            return {0xCDD0D5};
        case Ink::Role::Warning:
            return {0xB3325A};
        case Ink::Role::Network:
            return networkColour(ink.index);
        case Ink::Role::Heat:
            return heatColour(ink.index / 255.0);
        case Ink::Role::Difference:
            return blended(0xFFFFFF, ink.index < 0 ? 0x2166AC : 0xB2182B, std::abs(ink.index) / 255.0);
        case Ink::Role::Class:
            break;
    }
    return classColour(ink.index);
}

}  // namespace

QColor colourOf(const Ink& ink) {
    QColor colour = opaqueColour(ink);
    colour.setAlphaF(static_cast<float>(ink.opacity));
    return colour;
}

QColor textColourOf(const Ink& ink) {
    return ink.role == Ink::Role::Class ? colourOf(ink).darker(115) : colourOf(ink);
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

QPen penOf(const Stroke& stroke) {
    QPen pen(colourOf(stroke.ink), stroke.width, Qt::SolidLine, Qt::FlatCap, Qt::RoundJoin);
    QList<qreal> inWidths;
    for (const double length : dashesOf(stroke)) {
        inWidths.append(length / stroke.width);
    }
    if (!inWidths.isEmpty()) {
        pen.setDashPattern(inWidths);
        pen.setCapStyle(Qt::RoundCap);
    }
    return pen;
}

QFont plotFont(int pixelSize, bool bold) {
    QFont font("DejaVu Sans");
    font.setStyleHint(QFont::SansSerif);
    font.setHintingPreference(QFont::PreferVerticalHinting);
    font.setPixelSize(pixelSize);
    font.setBold(bold);
    return font;
}

void applyTheme(QApplication& application) {
    QApplication::setStyle("Fusion");
    QPalette palette(QColor(0xF5F6F8), QColor(0xF5F6F8));
    for (const QPalette::ColorRole role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText}) {
        palette.setColor(role, colourOf({}));
        palette.setColor(QPalette::Disabled, role, QColor(0xA0A5AD));
    }
    palette.setColor(QPalette::Base, Qt::white);
    palette.setColor(QPalette::Highlight, QColor(0x2F62A8));
    palette.setColor(QPalette::HighlightedText, Qt::white);
    QApplication::setPalette(palette);
    QApplication::setFont(plotFont());
    QApplication::setWindowIcon(QIcon(":/look/posteriorlab.svg"));
    application.setStyleSheet(toQt(readFile(":/look/style.qss", 1 << 20)));
}

}  // namespace plab
