#include "ui/render/class_patterns.h"

#include <QPainter>
#include <QTransform>

#include <array>
#include <cmath>

namespace plab {
namespace {

/// Parallel lines at an angle, as far as they lie inside the outline.
QList<QLineF> hatchLines(const QPolygonF& outline, double degrees, double spacing) {
    const QTransform turn = QTransform().rotate(degrees);
    const QTransform back = turn.inverted();
    const QPolygonF turned = turn.map(outline);
    const QRectF bounds = turned.boundingRect();
    QList<QLineF> lines;
    for (auto line = static_cast<int>(std::ceil(bounds.top() / spacing)); line * spacing < bounds.bottom();
         ++line) {
        const double y = line * spacing;
        std::vector<double> crossings;
        for (qsizetype i = 0; i < turned.size(); ++i) {
            const QLineF edge(turned[i], turned[(i + 1) % turned.size()]);
            if ((edge.y1() <= y) != (edge.y2() <= y)) {
                crossings.push_back(edge.x1() + (y - edge.y1()) * edge.dx() / edge.dy());
            }
        }
        std::ranges::sort(crossings);
        for (std::size_t i = 1; i < crossings.size(); i += 2) {
            lines.append(back.map(QLineF(crossings[i - 1], y, crossings[i], y)));
        }
    }
    return lines;
}

}  // namespace

void paintSymbol(QPainter& painter, const Ink& ink, QPointF at, double size, Colours colours) {
    static const std::array<QPolygonF, 4> corners{
        QPolygonF{{-0.45, -0.45}, {0.45, -0.45}, {0.45, 0.45}, {-0.45, 0.45}},
        QPolygonF{{0, -0.65}, {0.6, 0.45}, {-0.6, 0.45}},
        QPolygonF{{0, -0.65}, {0.6, 0}, {0, 0.65}, {-0.6, 0}},
        QPolygonF{{0, 0.65}, {0.6, -0.45}, {-0.6, -0.45}}};
    const QColor colour = colours.of(colours.isGrey ? Ink{}.faded(ink.opacity) : ink);
    painter.setPen(QPen(colour, size / 7));
    // Five shapes, solid and hollow in turn, make ten symbols.
    painter.setBrush(ink.index % 2 == 0 ? colour : colours.paper());
    if (const std::size_t shape = ink.index % 5; shape > 0) {
        painter.drawPolygon(QTransform(size, 0, 0, size, at.x(), at.y()).map(corners.at(shape - 1)));
    } else {
        painter.drawEllipse(at, size / 2, size / 2);
    }
}

void paintHatching(QPainter& painter, const Ink& ink, const QPolygonF& outline, Colours colours) {
    static const std::array<std::vector<double>, 6> angles{{{45}, {-45}, {90}, {0}, {45, -45}, {0, 90}}};
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    Ink line = colours.isGrey ? Ink{} : ink;
    line.opacity = std::min(0.85, 0.3 + ink.opacity);
    painter.setPen(QPen(colours.of(line), colours.isGrey ? 0.6 : 1.1));
    for (const double degrees : angles.at(static_cast<std::size_t>(ink.index) % angles.size())) {
        painter.drawLines(hatchLines(outline, degrees, ink.index < std::ssize(angles) ? 4.5 : 2.5));
    }
    painter.restore();
}

}  // namespace plab
