#pragma once

#include <QFont>
#include <QRectF>
#include <QStringList>

#include <optional>

#include "core/figure/marks.h"

class QColor;
class QPainter;

namespace plab {

inline constexpr int usualTextSize = 12;
inline constexpr int smallestTextSize = 8;

struct TextLook {
    int size = usualTextSize;  ///< In pixels
    bool isBold = false;
    Ink ink;

    QFont font() const;
    double widthOf(const QString& text) const;
};

/// One line of text, and the box that it fills.
struct PlacedText {
    QString text;
    QRectF box;
    TextLook look;
    Qt::AlignmentFlag anchor = Qt::AlignLeft;  ///< The part that keeps its place in a font of another width
    bool isTurned = false;                     ///< It reads upwards
    std::optional<Ink> backing;
};

/// Places a text with its left end, its middle or its right end at `at`, and centred on it in height.
PlacedText textAt(const QString& text, QPointF at, Qt::AlignmentFlag anchor, const TextLook& look);

/// Cut to `width` where that leaves it different from each of `others`, if it can be.
QString shortened(const QString& text, double width, const TextLook& look, const QStringList& others = {});
/// The largest look, down to `smallest`, in which the text fits.
TextLook shrunkToFit(const QString& text, double width, TextLook look, int smallest = smallestTextSize);
/// One line if it fits, and otherwise two as even as the blanks allow. They may still be too wide.
QStringList wrapped(const QString& text, double width, const TextLook& look);

/// Left-aligned and centred in height, without the clipping that drawing into a rectangle asks for.
void paintText(QPainter& painter, const PlacedText& placed, const QFont& font, const QColor& colour);

/// One element, where Qt would write one for each script, with no anchor and a single font.
QString svgText(const PlacedText& placed, const QColor& colour);

}  // namespace plab
