#include "ui/canvas/overlay.h"

#include <QObject>
#include <QPainter>

#include <numeric>

#include "core/base/text.h"
#include "ui/render/mark_painter.h"
#include "ui/style/theme.h"

namespace plab {
namespace {

constexpr double probePadding = 7;
constexpr double probeLine = 15;

QString invitationOf(HandleId::Part part) {
    if (part == HandleId::Part::Coverage) {
        return QObject::tr("drag down to set a coverage");
    }
    return part == HandleId::Part::Threshold ? QObject::tr("drag up to reject")
                                             : QObject::tr("drag down to reject");
}

}  // namespace

double heightOfProbe(const Probe& probe) {
    return probeLine * static_cast<double>(probe.rows.size()) + probePadding;
}

void paintHandle(QPainter& painter, const Handle& handle, QPointF at, const PanelFrame& frame, bool isOnMap,
                 bool isActive, bool hasFocus) {
    constexpr double roomyMap = 300;
    const Colours colours = frame.colours;
    // On a small map it shrinks until it is pointed at, so that the samples under it show.
    const double size =
        isOnMap && !isActive
            ? std::clamp(std::min(frame.area.width(), frame.area.height()) / roomyMap, 0.55, 1.0)
            : 1;
    const QColor colour = colours.of(handle.ink);
    if (hasFocus) {
        painter.setPen(QPen(colours.of({}), 2));
        painter.setBrush(Qt::NoBrush);
        painter.drawEllipse(at, 14, 14);
    }
    if (isActive) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(colours.of(handle.ink.faded(0.22)));
        painter.drawEllipse(at, 16, 16);
    }
    const bool isHollow = handle.id.setsWidth() || handle.id.part == HandleId::Part::SliceMiddle;
    painter.setPen(QPen(isHollow ? colour : colours.paper(), 1.6 * size));
    painter.setBrush(isHollow ? colours.paper() : colour);
    if (isHollow) {
        painter.drawRect(QRectF(at - size * QPointF(5, 5), size * QSizeF(10, 10)));
    } else if (handle.id.isOneOfMany()) {
        painter.setPen(QPen(colours.paper(), 0.8));
        painter.drawEllipse(at, 3.2, 3.2);
    } else if (handle.id.movesKeptRange() || handle.id.part == HandleId::Part::Boundary) {
        const QSizeF bar = handle.id.part == HandleId::Part::KeptUp ? QSizeF(26, 9) : QSizeF(9, 26);
        painter.drawRoundedRect(QRectF(at - QPointF(bar.width(), bar.height()) / 2, bar), 4, 4);
    } else if (handle.id.isLevel()) {
        painter.drawPolygon(QPolygonF{at + QPointF(-8, 0), at + QPointF(5, -7), at + QPointF(5, 7)});
        if (handle.rejectsNothing) {
            const QString hint = invitationOf(handle.id.part);
            const double width = QFontMetricsF(plotFont(11)).horizontalAdvance(hint);
            paintText(painter, {hint, QRectF(at - QPointF(width + 13, -4), QSizeF(width, 14))}, plotFont(11),
                      colours.of({Ink::Role::Muted}));
        }
    } else {
        const double radius = handle.id.movesSlice() || handle.id.part == HandleId::Part::Marker ? 5.5 : 8.5;
        painter.drawEllipse(at, size * radius, size * radius);
    }
}

void paintHint(QPainter& painter, const QString& hint, const PanelFrame& frame) {
    const QFont font = plotFont(11, true);
    paintText(painter,
              {QFontMetricsF(font).elidedText(hint, Qt::ElideRight, frame.area.width() - 12),
               QRectF(frame.area.topLeft() + QPointF(6, 0), QSizeF(0, 15))},
              font, frame.colours.of({Ink::Role::Warning}));
}

void paintVeil(QPainter& painter, const QRectF& area, const QString& text) {
    const Colours colours = Colours::onScreen();
    painter.fillRect(area, colours.of({Ink::Role::Paper, 0, 0.75}));
    painter.setFont(plotFont(13, true));
    painter.setPen(colours.of({Ink::Role::Muted}));
    const double margin = area.width() / 6;
    painter.drawText(area.adjusted(margin, 0, -margin, 0), Qt::AlignCenter | Qt::TextWordWrap, text);
}

void paintTarget(QPainter& painter, const Target& target, const PanelFrame& frame) {
    const QPointF at = frame.toPixel(target.x, target.y);
    const QRectF cell(frame.toPixel(target.x - 0.5, target.y + 0.5),
                      frame.toPixel(target.x + 0.5, target.y - 0.5));
    painter.setPen(QPen(frame.colours.of({}), 2));
    painter.setBrush(Qt::NoBrush);
    if (target.isCell) {
        painter.drawRect(cell);
    } else {
        painter.drawEllipse(at, 6, 6);
    }
    paintDescription(painter, target.description, {at.x(), target.isCell ? cell.top() : at.y() - 8},
                     frame.area, frame.colours);
}

void paintDescription(QPainter& painter, const std::string& description, QPointF at, QRectF area,
                      Colours colours) {
    Probe lines;
    for (const std::string& line : split(description, '\n')) {
        lines.rows.push_back({{lines.rows.empty() ? Ink::Role::Text : Ink::Role::Muted}, {line}});
    }
    area.setTop(std::max(area.top(), at.y() - heightOfProbe(lines) - 5));
    paintProbe(painter, lines, at.x(), area, colours);
}

void paintProbe(QPainter& painter, const Probe& probe, double x, const QRectF& area, Colours colours) {
    constexpr double spacing = 9;
    const QFontMetricsF metrics(plotFont(11, true));
    const double widest = probe.rows.front().cells.size() == 1 ? 300 : 130;
    const auto shown = [&](const std::string& cell) {
        return metrics.elidedText(toQt(cell), Qt::ElideRight, widest);
    };
    std::vector<double> widths(probe.rows.front().cells.size());
    for (const Probe::Row& row : probe.rows) {
        for (std::size_t i = 0; i < widths.size(); ++i) {
            widths[i] = std::max(
                widths[i],
                QFontMetricsF(plotFont(11, i == 0)).horizontalAdvance(shown(row.cells[i])) + spacing);
        }
    }
    QRectF box(x + 14, area.top() + 2, std::reduce(widths.begin(), widths.end()) + 2 * probePadding - spacing,
               heightOfProbe(probe));
    if (box.right() > area.right()) {
        box.moveLeft(std::max(4.0, x - 14 - box.width()));
    }
    painter.setPen(colours.of(Ink{}.faded(0.3)));
    painter.setBrush(colours.of({Ink::Role::Paper, 0, 0.95}));
    painter.drawRoundedRect(box, 5, 5);

    QPointF at = box.topLeft() + QPointF(probePadding, probePadding / 2);
    for (const Probe::Row& row : probe.rows) {
        at.setX(box.left() + probePadding);
        for (std::size_t i = 0; i < widths.size(); ++i) {
            const bool isPlain = i > 0 && row.ink.role == Ink::Role::Class;
            paintText(painter, {shown(row.cells[i]), QRectF(at, QSizeF(widths[i], probeLine))},
                      plotFont(11, i == 0 && probe.hasRowNames &&
                                       (row.ink.role != Ink::Role::Muted || widths.size() > 1)),
                      colours.text(isPlain ? Ink{} : row.ink));
            at.rx() += widths[i];
        }
        at.ry() += probeLine;
    }
}

}  // namespace plab
