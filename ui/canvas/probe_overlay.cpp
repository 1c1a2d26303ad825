#include "ui/canvas/probe_overlay.h"

#include <QPainter>

#include "core/base/text.h"
#include "core/experiment/source/source.h"
#include "core/plots/context/subject.h"
#include "ui/canvas/overlay.h"
#include "ui/style/theme.h"

namespace plab {
namespace {

/// The least of the plots in other rows, so that the table hides nothing that is being pointed at.
QRectF roomForTable(const Figure& figure, const FigureLayout& layout, std::size_t pointed) {
    QRectF room = layout[pointed].area;
    bool isElsewhere = false;
    for (std::size_t i = 0; i < layout.size(); ++i) {
        const QRectF& area = layout[i].area;
        if (figure.panels[i].rows == 0 && area.top() != layout[pointed].area.top() &&
            (!isElsewhere || area.height() < room.height())) {
            room.setTop(area.top());
            room.setHeight(area.height());
            isElsewhere = true;
        }
    }
    for (const PanelFrame& frame : layout) {
        room.setRight(std::max(room.right(), frame.area.right()));
    }
    return room;
}

/// Rounded to a pixel first, so that the numbers belong to the input shown.
double valueAt(const Scale& scale, double pixel) {
    return roundTo(scale.toValue(pixel), scale.valuesPerPixel());
}

}  // namespace

void paintProbeOverlay(QPainter& painter, const FigureSubject& subject, const Figure& figure,
                       const FigureLayout& layout, std::size_t pointed, QPointF point) {
    const bool isOverPlane = figure.panels[pointed].overPlane;
    const double x = valueAt(layout[pointed].x, point.x());
    const InputSpace space = inputSpace(subject.scene.experiment, subject.contents.view.plane);
    const Vector input =
        isOverPlane ? Vector(space.inputsInPlane(Eigen::Vector2d(x, valueAt(layout[pointed].y, point.y()))))
                    : Vector(space.inputsAt(std::vector{x}));
    const auto [across, up] = space.pair;
    painter.setBrush(Qt::NoBrush);
    for (std::size_t i = 0; i < layout.size(); ++i) {
        const PanelFrame& frame = layout[i];
        if (figure.panels[i].overInput && !isOverPlane) {
            const double at = std::floor(frame.x.toPixel(x)) + 0.5;
            painter.setPen(QPen(frame.colours.of(Ink{}.faded(0.55)), 1));
            painter.drawLine(QLineF(at, frame.area.top(), at, frame.area.bottom()));
        } else if (figure.panels[i].overPlane &&
                   frame.area.contains(frame.toPixel(input[across], input[up]))) {
            painter.setPen(QPen(frame.colours.of({}), 1.5));
            painter.drawEllipse(frame.toPixel(input[across], input[up]), 4, 4);
        }
    }
    paintProbe(painter, probeAt(subject, input), point.x(), roomForTable(figure, layout, pointed),
               layout[pointed].colours);
}

}  // namespace plab
