#include "ui/canvas/handle_drag.h"

#include <QObject>

#include "core/edits/path_edits.h"
#include "core/live/live_view.h"
#include "ui/canvas/handle_places.h"

namespace plab {

DragPoint Drag::targetOf(const Handle& held, QPointF point) const {
    const QPointF moved = point - start;
    const QPointF to = handlePosition(held, frame) + moved;
    const bool movedVertically = std::abs(moved.y()) > 3;
    const double y = frame.y.toValue(to.y());
    return {frame.x.range.clamp(frame.x.toValue(to.x())), overPlane ? frame.y.range.clamp(y) : y,
            frame.x.valuesPerPixel(), movedVertically, frame.y.valuesPerPixel()};
}

Qt::CursorShape cursorFor(HandleId::Part part) {
    if (part == HandleId::Part::Shoulder || part == HandleId::Part::RejectRate ||
        part == HandleId::Part::Marker || part == HandleId::Part::KeptAcross ||
        part == HandleId::Part::Boundary) {
        return Qt::SizeHorCursor;
    }
    return HandleId{part}.isLevel() || part == HandleId::Part::Level || part == HandleId::Part::KeptUp
               ? Qt::SizeVerCursor
               : Qt::SizeAllCursor;
}

bool hasSameParts(const FigureSubject& shown, const Setup& now) {
    const auto partsOf = [](const Mixture& mixture) {
        std::vector<std::array<Index, 3>> parts;
        for (const auto& [shape, weight] : mixture) {
            parts.push_back({static_cast<Index>(shape.index()), inputCount(shape), verticesOf(shape).cols()});
        }
        return parts;
    };
    return inputCount(shown.scene.experiment) == inputCount(now.experiment) &&
           shown.contents.figure.markers.size() == now.figure.markers.size() &&
           std::ranges::equal(likelihoodsOf(shown.scene.experiment), likelihoodsOf(now.experiment), {},
                              partsOf, partsOf);
}

QString nameOfDrag(const HandleId& handleId) {
    if (handleId.part == HandleId::Part::Marker) {
        return QObject::tr("Drag Marker");
    }
    if (handleId.part == HandleId::Part::Coverage) {
        return QObject::tr("Drag Coverage");
    }
    if (handleId.movesKeptRange()) {
        return QObject::tr("Drag Kept Range");
    }
    return handleId.setsThreshold() ? QObject::tr("Drag Threshold") : QObject::tr("Drag Component");
}

}  // namespace plab
