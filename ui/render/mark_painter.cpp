#include "ui/render/mark_painter.h"

#include <QPainter>

#include "ui/render/polylines.h"
#include "ui/style/theme.h"

namespace plab {
namespace {

void paintRaster(QPainter& painter, const Raster& raster, const PanelFrame& frame) {
    const QRgb paper = frame.colours.paper().rgb();
    QImage image(raster.side, raster.side, QImage::Format_RGB32);
    for (int row = 0; row < raster.side; ++row) {
        auto* line = reinterpret_cast<QRgb*>(image.scanLine(raster.side - 1 - row));
        for (int column = 0; column < raster.side; ++column) {
            const Ink& ink = raster.inks[row * raster.side + column];
            const QRgb colour = frame.colours.of({ink.role, ink.index}).rgb();
            const auto onPaper = [&](int (*channel)(QRgb)) {
                return channel(paper) + static_cast<int>(ink.opacity * (channel(colour) - channel(paper)));
            };
            line[column] = qRgb(onPaper(qRed), onPaper(qGreen), onPaper(qBlue));
        }
    }
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.drawImage(frame.area, image);
    painter.setPen(frame.colours.of({Ink::Role::Rejected}));
    painter.setBrush(Qt::NoBrush);
    painter.drawRect(frame.area);
}

/// Thousands of samples, as squares without antialiasing, which is many times quicker than discs.
void paintSpecks(QPainter& painter, const Dots& dots, const PanelFrame& frame) {
    const QRectF inside = frame.area.adjusted(0, 0, -dots.size, -dots.size);
    QList<QRectF> specks;
    for (std::size_t i = 0; i < dots.xs.size(); ++i) {
        const QPointF corner = frame.toPixel(dots.xs[i], dots.ys[i]) - QPointF(dots.size, dots.size) / 2;
        if (inside.contains(corner)) {
            specks.append(QRectF(corner, QSizeF(dots.size, dots.size)));
        }
    }
    painter.setBrush(frame.colours.of(dots.ink));
    painter.drawRects(specks);
}

void paintDots(QPainter& painter, const Dots& dots, const PanelFrame& frame) {
    const double radius = dots.size / 2;
    const bool isDisc = dots.symbol == Dots::Symbol::Disc;
    painter.setPen(isDisc ? QPen(Qt::NoPen)
                          : frame.colours.pen({dots.ink, dots.symbol == Dots::Symbol::Tick ? 1 : 1.8}));
    painter.setBrush(frame.colours.of(dots.ink));
    QList<QLineF> lines;
    for (std::size_t i = 0; i < dots.xs.size(); ++i) {
        const QPointF at = frame.toPixel(dots.xs[i], dots.ys[i]);
        if (std::isnan(at.x() + at.y()) || !frame.area.contains(at)) {
            continue;
        }
        if (isDisc) {
            painter.drawEllipse(at, radius, radius);
        } else if (dots.symbol == Dots::Symbol::Tick) {
            lines.append({at.x(), at.y() - radius, at.x(), std::min(at.y() + radius, frame.area.bottom())});
        } else {
            lines.append({at - QPointF(radius, radius), at + QPointF(radius, radius)});
            lines.append({at - QPointF(radius, -radius), at + QPointF(radius, -radius)});
        }
    }
    painter.drawLines(lines);
}

/// The box, or a line or two above or below it, where it covers no other.
std::optional<QRectF> freePlace(const QRectF& box, const std::vector<QRectF>& taken, const QRectF& area) {
    for (const int lines : {0, -1, 1, -2, 2}) {
        const QRectF moved = box.translated(0, lines * box.height());
        if ((lines == 0 || area.contains(moved)) &&
            std::ranges::none_of(taken, [&moved](const QRectF& other) { return other.intersects(moved); })) {
            return moved;
        }
    }
    return std::nullopt;
}

void paintLabels(QPainter& painter, const std::vector<Label>& labels, const PanelFrame& frame) {
    std::vector<QRectF> taken;
    for (const Label& label : labels) {
        const bool isPill = label.style == Label::Style::Pill;
        const QFont font =
            plotFont(label.style == Label::Style::Cell ? 12 : 11, label.style == Label::Style::Bold);
        const bool isCell = label.style == Label::Style::Cell;
        const double left = std::max(frame.area.left(), frame.x.toPixel(label.room.low));
        const double right = std::min(frame.area.right(), frame.x.toPixel(label.room.high));
        const QString text = QFontMetricsF(font).elidedText(toQt(label.text), Qt::ElideRight,
                                                            isCell ? right - left : frame.area.width() - 20);
        const double padding = isPill ? 9 : 4 * static_cast<int>(!isCell);
        QRectF box(0, 0, QFontMetricsF(font).horizontalAdvance(text) + 2 * padding,
                   isPill ? 20 : 16 - 5 * static_cast<int>(isCell));
        const QPointF wanted = frame.toPixel(label.x, label.y);
        const bool isScrolledAway = (std::isfinite(label.x) && !frame.x.range.contains(label.x)) ||
                                    (std::isfinite(label.y) && !frame.y.range.padded(0.15).contains(label.y));
        const bool isUnreadable = text.size() < 4 && text != toQt(label.text);
        if (isScrolledAway || isUnreadable || box.width() > right - left ||
            box.height() > frame.area.height()) {
            continue;
        }
        box.moveTo(
            std::clamp(wanted.x() - box.width() / 2, left, right - box.width()),
            std::clamp(wanted.y() - box.height() / 2, frame.area.top(), frame.area.bottom() - box.height()));
        const std::optional<QRectF> place = freePlace(box, taken, isCell ? QRectF() : frame.area);
        if (!place) {
            continue;
        }
        box = *place;
        taken.push_back(box);
        if (isPill) {
            painter.setPen(Qt::NoPen);
            painter.setBrush(frame.colours.of(label.ink));
            painter.drawRoundedRect(box, 10, 10);
        }
        paintText(painter, {text, box.translated(padding, 0)}, font,
                  frame.colours.text(isPill ? Ink{Ink::Role::Paper} : label.ink));
    }
}

}  // namespace

void paintBoxes(QPainter& painter, const std::vector<Box>& boxes, const PanelFrame& frame) {
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.setPen(Qt::NoPen);
    for (const Box& box : boxes) {
        const QRectF shown =
            QRectF(frame.toPixel(box.x.low, box.y.high), frame.toPixel(box.x.high, box.y.low)) & frame.area;
        if (!shown.isEmpty()) {
            painter.setBrush(frame.colours.of(box.fill));
            painter.drawRect(shown);
        }
    }
}

void paintMarks(QPainter& painter, const Panel& panel, const PanelFrame& frame, const LineDrawer& drawLine) {
    if (panel.raster.side > 0) {
        paintRaster(painter, panel.raster, frame);
    }
    paintBoxes(painter, panel.boxes, frame);
    for (const Dots& dots : panel.dots) {
        if (dots.symbol == Dots::Symbol::Speck) {
            paintSpecks(painter, dots, frame);
        }
    }
    for (const Band& band : panel.bands) {
        painter.setBrush(frame.colours.of(band.fill));
        for (const QPolygonF& outline : visibleOutlines(band, frame)) {
            painter.drawPolygon(outline);
        }
    }
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setBrush(Qt::NoBrush);
    for (const Curve& curve : panel.curves) {
        for (const QPolygonF& stretch : visibleStretches(curve, frame)) {
            drawLine(stretch, curve.stroke, frame.area);
        }
    }
    for (const Dots& dots : panel.dots) {
        if (dots.symbol != Dots::Symbol::Speck && dots.symbol != Dots::Symbol::None) {
            paintDots(painter, dots, frame);
        }
    }
    paintLabels(painter, panel.labels, frame);
}

void paintHeader(QPainter& painter, const Panel& panel, const PanelFrame& frame) {
    paintText(painter, frame.title, titleFont(), frame.colours.of({}));
    paintText(painter, frame.note, plotFont(), frame.colours.of({Ink::Role::Muted}));
    for (std::size_t i = 0; i < frame.legend.size(); ++i) {
        const QRectF& box = frame.legend[i].box;
        painter.setPen(frame.colours.pen(panel.legend[i].stroke));
        painter.drawLine(
            QLineF(box.left() - legendSampleWidth, box.center().y(), box.left() - 6, box.center().y()));
        paintText(painter, frame.legend[i], plotFont(), frame.colours.of({}));
    }
}

void paintText(QPainter& painter, const PlacedText& placed, const QFont& font, const QColor& colour) {
    painter.setFont(font);
    painter.setPen(colour);
    const double baseline = std::round(placed.box.center().y() + 0.36 * font.pixelSize());
    painter.drawText(QPointF(placed.box.left(), baseline), placed.text);
}

}  // namespace plab
