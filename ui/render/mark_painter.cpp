#include "ui/render/mark_painter.h"

#include <QPaintEngine>
#include <QPainter>

#include "ui/render/class_patterns.h"
#include "ui/render/polylines.h"

namespace plab {
namespace {

bool isPatterned(const Ink& ink, const PanelFrame& frame) {
    return frame.colours.isGrey && ink.role == Ink::Role::Class;
}

/// Smooth, in a file too, whose viewer may not smooth it.
void paintImage(QPainter& painter, QImage image, const QRectF& area, const PanelFrame& frame) {
    if (painter.paintEngine()->type() != QPaintEngine::Raster) {
        image = image.scaled((area.size() * 2.5).toSize().boundedTo({1200, 1200}).expandedTo(image.size()),
                             Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    }
    painter.setRenderHints(QPainter::SmoothPixmapTransform | QPainter::LosslessImageRendering);
    painter.drawImage(area, image);
    painter.setPen(frame.colours.of({Ink::Role::Rejected}));
    painter.setBrush(Qt::NoBrush);
    painter.drawRect(area);
}

/// The inks run row by row from the bottom.
void paintInks(QPainter& painter, const std::vector<Ink>& inks, int columns, const QRectF& area,
               const PanelFrame& frame) {
    const int rows = static_cast<int>(inks.size()) / columns;
    const QRgb paper = frame.colours.paper().rgb();
    QImage image(columns, rows, QImage::Format_RGB32);
    for (int row = 0; row < rows; ++row) {
        auto* line = reinterpret_cast<QRgb*>(image.scanLine(rows - 1 - row));
        for (int column = 0; column < columns; ++column) {
            const Ink& ink = inks[row * columns + column];
            const QRgb colour = frame.colours.of({ink.role, ink.index}).rgb();
            const auto onPaper = [&](int (*channel)(QRgb)) {
                return channel(paper) + static_cast<int>(ink.opacity * (channel(colour) - channel(paper)));
            };
            line[column] = qRgb(onPaper(qRed), onPaper(qGreen), onPaper(qBlue));
        }
    }
    paintImage(painter, image, area, frame);
}

/// Thousands of samples, as squares without antialiasing, which is many times quicker than discs.
void paintSpecks(QPainter& painter, const Dots& dots, const PanelFrame& frame) {
    painter.setPen(Qt::NoPen);
    const QRectF inside = frame.area.adjusted(0, 0, -dots.size, -dots.size);
    QList<QRectF> specks;
    for (std::size_t i = 0; i < dots.xs.size(); ++i) {
        const QPointF corner = frame.toPixel(dots.xs[i], dots.ys[i]) - QPointF(dots.size, dots.size) / 2;
        if (inside.contains(corner)) {
            specks.append(QRectF(corner, QSizeF(dots.size, dots.size)));
        }
    }
    painter.setBrush(frame.colours.line({dots.ink, 1}));
    painter.drawRects(specks);
}

void paintDots(QPainter& painter, const Dots& dots, const PanelFrame& frame) {
    const double radius = dots.size / 2;
    const bool isDisc = dots.symbol == Dots::Symbol::Disc || dots.symbol == Dots::Symbol::Speck;
    painter.setPen(isDisc ? QPen(Qt::NoPen)
                          : frame.colours.pen({dots.ink, dots.symbol == Dots::Symbol::Tick ? 1 : 1.8}));
    painter.setBrush(frame.colours.of(dots.ink));
    QList<QLineF> lines;
    for (std::size_t i = 0; i < dots.xs.size(); ++i) {
        const QPointF at = frame.toPixel(dots.xs[i], dots.ys[i]);
        if (std::isnan(at.x() + at.y()) || !frame.area.contains(at)) {
            continue;
        }
        if (isDisc && isPatterned(dots.ink, frame)) {
            paintSymbol(painter, dots.ink, at, std::max(dots.size, 3.0));
        } else if (isDisc) {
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

void paintHatchedBox(QPainter& painter, const Ink& ink, const QRectF& box, const PanelFrame& frame) {
    paintHatching(painter, ink, box, frame.colours);
    painter.save();
    painter.setPen(QPen(frame.colours.of({Ink::Role::Muted}), 0.6));
    painter.setBrush(Qt::NoBrush);
    painter.drawRect(box);
    painter.restore();
}

/// One stripe for each colour that the entry's curves have.
void paintSample(QPainter& painter, const Panel& panel, const LegendEntry& entry, const QRectF& box,
                 const PanelFrame& frame) {
    if (isPatterned(entry.stroke.ink, frame) && !panel.boxes.empty()) {
        paintHatchedBox(painter, entry.stroke.ink, box, frame);
        return;
    }
    const std::vector<Ink> inks =
        entry.inks.empty() || frame.colours.isGrey ? std::vector{entry.stroke.ink} : entry.inks;
    const auto count = static_cast<double>(inks.size());
    const bool isWide = entry.stroke.width > 3;
    for (double i = 0; const Ink& ink : inks) {
        painter.setPen(frame.colours.pen({ink, entry.stroke.width, entry.stroke.pattern}));
        const double y = box.center().y() + (isWide ? 0 : 3.5 * (i - (count - 1) / 2));
        const Interval share = isWide ? Interval{i / count, (i + 1) / count} : Interval{};
        painter.drawLine(
            QLineF(box.left() + share.low * box.width(), y, box.left() + share.high * box.width(), y));
        ++i;
    }
    if (isPatterned(entry.stroke.ink, frame)) {
        paintSymbol(painter, Ink::ofClass(entry.stroke.ink.index), box.center(), 6);
    }
}

}  // namespace

void paintBoxes(QPainter& painter, const std::vector<Box>& boxes, const PanelFrame& frame) {
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.setPen(Qt::NoPen);
    for (const Box& box : boxes) {
        const QRectF shown =
            QRectF(frame.toPixel(box.x.low, box.y.high), frame.toPixel(box.x.high, box.y.low)) & frame.area;
        if (shown.isEmpty()) {
            continue;
        }
        if (!box.series.empty() && isPatterned(box.fill, frame)) {
            paintHatchedBox(painter, box.fill, shown, frame);
        } else {
            painter.setBrush(frame.colours.of(box.fill));
            painter.drawRect(shown);
        }
    }
}

void paintMarks(QPainter& painter, const Panel& panel, const PanelFrame& frame, const LineDrawer& drawLine) {
    if (panel.raster.side > 0) {
        paintInks(painter, panel.raster.inks, panel.raster.side, frame.area, frame);
    }
    if (!frame.bar.isEmpty()) {
        paintInks(painter, panel.bar.inks, 1, frame.bar, frame);
    }
    paintBoxes(painter, panel.boxes, frame);
    for (const Dots& dots : panel.dots) {
        if (dots.symbol == Dots::Symbol::Speck) {
            (isPatterned(dots.ink, frame) ? paintDots : paintSpecks)(painter, dots, frame);
        }
    }
    painter.setPen(Qt::NoPen);
    for (const Band& band : panel.bands) {
        painter.setBrush(frame.colours.of(band.fill));
        for (const QPolygonF& outline : visibleOutlines(band, frame)) {
            isPatterned(band.fill, frame) ? paintHatching(painter, band.fill, outline, frame.colours)
                                          : painter.drawPolygon(outline);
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
}

void paintWords(QPainter& painter, const Panel& panel, const PanelFrame& frame, const TextDrawer& drawText) {
    if (!frame.legendBox.isEmpty()) {
        painter.setPen(QPen(frame.colours.of({Ink::Role::Rejected}), 0.8));
        painter.setBrush(frame.colours.of({Ink::Role::Paper, 0, 0.9}));
        painter.drawRoundedRect(frame.legendBox, 2, 2);
    }
    for (std::size_t i = 0; i < frame.samples.size(); ++i) {
        paintSample(painter, panel, panel.legend[i], frame.samples[i], frame);
    }
    for (const PlacedText& text : frame.texts) {
        if (text.backing) {
            const double padding = text.backing->role == Ink::Role::Paper ? 2 : 4;
            painter.setPen(Qt::NoPen);
            painter.setBrush(frame.colours.of(*text.backing));
            painter.drawRoundedRect(text.box.adjusted(-2 * padding, -padding, 2 * padding, padding),
                                    2 * padding, 2 * padding);
        }
        drawText(text, frame.colours.text(text.look.ink));
    }
}

}  // namespace plab
