#include "ui/canvas/case_overlay.h"

#include <QPainter>

#include "core/experiment/source/source.h"
#include "core/networks/asking.h"
#include "core/plots/context/subject.h"
#include "ui/canvas/overlay.h"

namespace plab {
namespace {

void lightCase(QPainter& painter, const Cases& cases, const PanelFrame& frame, const Vector& point) {
    const AskingScope scope(Asking::RecallOrGuess);
    QPolygonF places;
    try {
        for (const auto& [x, y] : cases.locate(point)) {
            if (std::isfinite(x) && std::isfinite(y)) {
                places.append(frame.toPixel(frame.x.range.clamp(x), frame.y.range.clamp(y)));
            }
        }
    } catch (const Unanswered&) {
        return;  // The pointer never waits for a script.
    }
    painter.setBrush(Qt::NoBrush);
    for (const QPen& pen : {QPen(frame.colours.paper(), 4.5), QPen(frame.colours.of({}), 2)}) {
        painter.setPen(pen);
        if (cases.isLine) {
            painter.drawPolyline(places);
            continue;
        }
        for (const QPointF& place : places) {
            painter.drawEllipse(place, 5.5, 5.5);
        }
    }
}

}  // namespace

std::vector<double> caseAt(QPointF point, const Panel& panel, const PanelFrame& frame) {
    if (!panel.cases || panel.cases->inputs.cols() == 0) {
        return {};
    }
    std::optional<Index> nearest;
    double reach = 9;
    for (Index n = 0; const auto& [x, y] : panel.cases->places) {
        if (const double distance = QLineF(frame.toPixel(x, y), point).length(); distance < reach) {
            nearest = n % panel.cases->inputs.cols();
            reach = distance;
        }
        ++n;
    }
    return nearest ? toList(panel.cases->inputs.col(*nearest)) : std::vector<double>();
}

void paintCase(QPainter& painter, const FigureSubject& subject, const Figure& figure,
               const FigureLayout& layout, const std::vector<double>& inputs,
               std::optional<QPointF> pointer) {
    if (!hasManyKnownInputs(subject.scene.experiment) ||
        std::ssize(inputs) != inputCount(subject.scene.experiment)) {
        return;
    }
    const Vector point = toPoints(inputs).transpose();
    QRectF room;
    for (std::size_t i = 0; i < layout.size(); ++i) {
        if (const std::shared_ptr<const Cases>& cases = figure.panels[i].cases) {
            room = room.united(layout[i].area);
            if (cases->locate) {
                lightCase(painter, *cases, layout[i], point);
            }
        }
    }
    if (room.isNull()) {
        return;
    }
    // The tables cover the summed outputs, which show no case. Otherwise they stand at the foot.
    const auto sum = std::ranges::find(figure.panels, "sum", &Panel::id);
    const bool coversSum = sum != figure.panels.end();
    if (coversSum) {
        room = layout[sum - figure.panels.begin()].area;
    }
    const bool isOnLeft =
        !coversSum && pointer && pointer->x() > room.right() - 330 && pointer->y() > room.bottom() - 220;
    double bottom = room.bottom();
    for (const Probe& table : {inputsOfCase(subject, point), posteriorsOfCase(subject, point)}) {
        bottom -= heightOfProbe(table) + 3;
        paintProbe(painter, table, isOnLeft ? room.left() - 10 : room.right() + 10,
                   room.adjusted(0, bottom - room.top() - 2, 0, 0), layout.front().colours);
    }
}

}  // namespace plab
