#include "ui/render/layout/texts.h"

#include <QFontMetricsF>
#include <QHash>
#include <QPainter>

#include "ui/style/theme.h"

namespace plab {
namespace {

/// Below the middle of a line.
double baselineOf(int size) {
    return 0.36 * size;
}

}  // namespace

QFont TextLook::font() const {
    return plotFont(size, isBold);
}

double TextLook::widthOf(const QString& text) const {
    // Shaping is the larger part of a layout, and nearly every text comes again in the next frame.
    thread_local QHash<QString, double> widths;
    if (widths.size() > 4000) {
        widths.clear();
    }
    const QString key = QChar(2 * size + static_cast<int>(isBold)) + text;
    const auto known = widths.constFind(key);
    return known != widths.cend() ? *known
                                  : *widths.insert(key, QFontMetricsF(font()).horizontalAdvance(text));
}

PlacedText textAt(const QString& text, QPointF at, Qt::AlignmentFlag anchor, const TextLook& look) {
    const double width = look.widthOf(text);
    const double before = anchor == Qt::AlignRight ? width : width / 2;
    return {
        text,
        {at.x() - (anchor == Qt::AlignLeft ? 0 : before), at.y() - look.size / 2.0, width, 1.0 * look.size},
        look,
        anchor};
}

QString shortened(const QString& text, double width, const TextLook& look, const QStringList& others) {
    if (look.widthOf(text) <= width) {
        return text;
    }
    const QFontMetricsF metrics(look.font());
    for (const Qt::TextElideMode mode : {Qt::ElideRight, Qt::ElideMiddle, Qt::ElideLeft}) {
        QString cut = metrics.elidedText(text, mode, width);
        if (std::ranges::none_of(others, [&](const QString& other) {
                return other != text && metrics.elidedText(other, mode, width) == cut;
            })) {
            return cut;
        }
    }
    qsizetype shared = 0;
    for (const QString& other : others) {
        shared = std::max<qsizetype>(
            shared, other == text ? 0 : std::ranges::mismatch(text, other).in1 - text.begin());
    }
    return metrics.elidedText("…" + text.mid(text.lastIndexOf(' ', shared) + 1), Qt::ElideRight, width);
}

TextLook shrunkToFit(const QString& text, double width, TextLook look, int smallest) {
    while (look.size > smallest && look.widthOf(text) > width) {
        --look.size;
    }
    return look;
}

QStringList wrapped(const QString& text, double width, const TextLook& look) {
    qsizetype best = 0;
    for (qsizetype i = 0; i < text.size(); ++i) {
        if (text[i] == ' ' && std::abs(2 * i - text.size()) < std::abs(2 * best - text.size())) {
            best = i;
        }
    }
    if (best == 0 || look.widthOf(text) <= width) {
        return text.isEmpty() ? QStringList() : QStringList{text};
    }
    return {text.left(best), text.mid(best + 1)};
}

void paintText(QPainter& painter, const PlacedText& placed, const QFont& font, const QColor& colour) {
    painter.setFont(font);
    painter.setPen(colour);
    const QRectF& box = placed.box;
    if (!placed.isTurned) {
        painter.drawText(QPointF(box.left(), std::round(box.center().y() + baselineOf(font.pixelSize()))),
                         inLineOrder(placed.text));
        return;
    }
    painter.save();
    painter.translate(std::round(box.center().x() + baselineOf(font.pixelSize())), box.bottom());
    painter.rotate(-90);
    painter.drawText(QPointF(), inLineOrder(placed.text));
    painter.restore();
}

QString svgText(const PlacedText& placed, const QColor& colour) {
    QPointF at = placed.box.center();
    QString anchor = "middle";
    if (!placed.isTurned && placed.anchor != Qt::AlignHCenter) {
        anchor = placed.anchor == Qt::AlignLeft ? "start" : "end";
        at.setX(placed.anchor == Qt::AlignLeft ? placed.box.left() : placed.box.right());
    }
    const auto number = [](double value) { return QString::number(value, 'f', 2); };
    const QString turn =
        placed.isTurned ? QString(R"-( transform="rotate(-90 %1 %2)")-").arg(number(at.x()), number(at.y()))
                        : QString();
    return QString(
               R"(<text x="%1" y="%2"%3 text-anchor="%4" font-size="%5" font-weight="%6" fill="%7" fill-opacity="%8">%9</text>)")
               .arg(number(at.x()), number(at.y() + baselineOf(placed.look.size)), turn, anchor,
                    QString::number(placed.look.size), QString(placed.look.isBold ? "bold" : "normal"),
                    colour.name(), number(colour.alphaF()), inLineOrder(placed.text).toHtmlEscaped()) +
           '\n';
}

}  // namespace plab
