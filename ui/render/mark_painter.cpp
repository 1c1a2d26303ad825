#include "ui/render/mark_painter.h"

#include <QPaintEngine>
#include <QPainter>

#include "ui/render/class_patterns.h"
#include "ui/render/polylines.h"

namespace plab {
namespace {

bool isPatterned(const Ink& ink, const PanelFrame& frame) {
    return frame.colours.marksClasses() && ink.role == Ink::Role::Class;
}

QRgb inkedPaper(QRgb paper, QRgb colour, double opacity) {
    const auto mixed = [opacity](int under, int over) {
        return under + static_cast<int>(opacity * (over - under));
    };
    return qRgb(mixed(qRed(paper), qRed(colour)), mixed(qGreen(paper), qGreen(colour)),
                mixed(qBlue(paper), qBlue(colour)));
}

/// Smooth, in a file too, whose viewer may not smooth it.
void paintRaster(QPainter& painter, const Panel& panel, const PanelFrame& frame) {
    const Raster& raster = panel.raster;
    QImage image(raster.side, raster.side, QImage::Format_RGB32);
    // Neighbours mostly differ in their opacity alone.
    const QRgb paper = frame.colours.paper().rgb();
    const auto shade = [&frame, paper, last = Ink{Ink::Role::Paper}, colour = paper](const Ink& ink) mutable {
        if (ink.role != last.role || ink.index != last.index) {
            last = {ink.role, ink.index};
            colour = frame.colours.of(last).rgb();
        }
        return inkedPaper(paper, colour, ink.opacity);
    };
    for (int row = 0; row < raster.side; ++row) {
        const auto first = raster.inks.begin() + row * raster.side;
        std::transform(first, first + raster.side,
                       reinterpret_cast<QRgb*>(image.scanLine(raster.side - 1 - row)), shade);
    }
    // Each value lies on a point of the grid, so its cell reaches half a step beyond the span.
    const auto [across, up] = panel.rasterSpan();
    const double steps = raster.side - 1;
    QRectF seen(0.5 + steps * (frame.x.range.low - across.low) / across.length(),
                0.5 + steps * (up.high - frame.y.range.high) / up.length(),
                steps * frame.x.range.length() / across.length(),
                steps * frame.y.range.length() / up.length());
    if (painter.paintEngine()->type() != QPaintEngine::Raster) {
        QImage enlarged((frame.area.size() * 2.5).toSize().boundedTo({1200, 1200}).expandedTo(image.size()),
                        QImage::Format_RGB32);
        enlarged.fill(frame.colours.paper());
        QPainter smoother(&enlarged);
        smoother.setRenderHint(QPainter::SmoothPixmapTransform);
        smoother.drawImage(enlarged.rect(), image, seen);
        smoother.end();
        image = enlarged;
        seen = image.rect();
    }
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.drawImage(frame.area, image, seen);
    painter.setPen(frame.colours.of({Ink::Role::Rejected}));
    painter.setBrush(Qt::NoBrush);
    painter.drawRect(frame.area);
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
    if (painter.paintEngine()->type() != QPaintEngine::Raster) {
        painter.drawRects(specks);
        return;
    }
    // Qt fills whole pixels of the device several times as quickly.
    const QTransform toDevice = painter.deviceTransform();
    QList<QRect> pixels;
    pixels.reserve(specks.size());
    for (const QRectF& speck : specks) {
        const QRectF place = toDevice.mapRect(speck);
        pixels.append(QRect(place.topLeft().toPoint(), place.bottomRight().toPoint() - QPoint(1, 1)));
    }
    painter.save();
    painter.setWorldTransform(toDevice.inverted(), true);
    painter.drawRects(pixels);
    painter.restore();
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
            paintSymbol(painter, dots.ink, at, std::max(dots.size, 3.0), frame.colours);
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

void paintInset(QPainter& painter, const Inset& inset, const PanelFrame& frame, const LineDrawer& drawLine) {
    if (frame.area.isEmpty()) {
        return;
    }
    painter.fillRect(frame.area, frame.colours.paper());
    paintMarks(painter, inset.panel, frame, drawLine);
    painter.setPen(frame.colours.pen(inset.border));
    painter.setBrush(Qt::NoBrush);
    painter.drawRect(frame.area.adjusted(-0.5, -0.5, 0.5, 0.5));
}

}  // namespace

QRgb onPaper(const Ink& ink, Colours colours) {
    return inkedPaper(colours.paper().rgb(), colours.of({ink.role, ink.index}).rgb(), ink.opacity);
}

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
    painter.setRenderHint(QPainter::Antialiasing, false);
    if (panel.raster.side > 0) {
        paintRaster(painter, panel, frame);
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
            if (isPatterned(band.fill, frame)) {
                paintHatching(painter, band.fill, outline, frame.colours);
            } else {
                painter.drawPolygon(outline);
            }
        }
    }
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setBrush(Qt::NoBrush);
    for (const Curve& curve : panel.curves) {
        // A map has a frame, over which the corners of a wide line would stand out.
        const double inset = panel.raster.side > 0 ? curve.stroke.width / 2 : 0;
        for (const QPolygonF& stretch : visibleStretches(curve, frame, inset)) {
            drawLine(stretch, curve.stroke, frame.area);
        }
    }
    for (const Dots& dots : panel.dots) {
        if (dots.symbol != Dots::Symbol::Speck && dots.symbol != Dots::Symbol::None) {
            paintDots(painter, dots, frame);
        }
    }
    for (const Inset& inset : panel.insets) {
        paintInset(painter, inset, frameOf(inset, frame), drawLine);
    }
}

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
        const Interval fraction = isWide ? Interval{i / count, (i + 1) / count} : Interval{};
        painter.drawLine(
            QLineF(box.left() + fraction.low * box.width(), y, box.left() + fraction.high * box.width(), y));
        ++i;
    }
    if (isPatterned(entry.stroke.ink, frame)) {
        paintSymbol(painter, Ink::ofClass(entry.stroke.ink.index), box.center(), 6, frame.colours);
    }
}

void paintWords(QPainter& painter, const PanelFrame& frame, const TextDrawer& drawText) {
    for (const PlacedText& text : frame.texts) {
        if (text.backing) {
            const double padding = text.backing->role == Ink::Role::Paper ? 0.75 : 4;
            painter.setPen(Qt::NoPen);
            painter.setBrush(frame.colours.of(*text.backing));
            painter.drawRoundedRect(text.box.adjusted(-2 * padding, -padding, 2 * padding, padding),
                                    2 * padding, 2 * padding);
        }
        drawText(text, frame.colours.text(text.look.ink));
    }
}

}  // namespace plab
