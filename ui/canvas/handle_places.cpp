#include "ui/canvas/handle_places.h"

#include <QLineF>
#include <numeric>

namespace plab {

QPointF handlePosition(const Handle& handle, const PanelFrame& frame) {
    const QPointF at = frame.toPixel(handle.x, handle.y);
    return {std::isfinite(handle.x) ? at.x() : frame.area.right() + 9,
            std::clamp(at.y(), frame.area.top(), frame.area.bottom())};
}

bool isInView(const Handle& handle, const PanelFrame& frame) {
    const bool waitsAtTop =
        handle.id.part == HandleId::Part::Peak || handle.id.part == HandleId::Part::Shoulder;
    return std::isinf(handle.x) ||
           (frame.x.range.contains(handle.x) && (waitsAtTop || frame.y.range.contains(handle.y)));
}

std::vector<QPointF> handlePlaces(const Panel& panel, const PanelFrame& frame) {
    constexpr std::size_t mostSpread = 100;
    constexpr int mostSteps = 8;
    std::vector<QPointF> places(panel.handles.size());
    std::vector<QPointF> taken;
    std::vector<std::size_t> order(places.size());
    std::iota(order.begin(), order.end(), 0);
    // A centre keeps its place before a width does.
    std::ranges::stable_partition(order,
                                  [&panel](std::size_t i) { return !panel.handles[i].id.setsWidth(); });
    for (const std::size_t i : order) {
        QPointF at = handlePosition(panel.handles[i], frame);
        const double apart = panel.handles[i].id.isOneOfMany() ? 5 : 11;
        const double way = at.x() + mostSteps * apart < frame.area.right() ? 1 : -1;
        const auto isCovered = [&](QPointF other) { return QLineF(at, other).length() < apart - 1; };
        for (int step = 0;
             step < mostSteps && places.size() <= mostSpread && std::ranges::any_of(taken, isCovered);
             ++step) {
            at.rx() += way * apart;
        }
        places[i] = taken.emplace_back(at);
    }
    return places;
}

const Handle* handleAt(QPointF point, const Panel& panel, const PanelFrame& frame, double reach) {
    const std::vector<QPointF> places = handlePlaces(panel, frame);
    const Handle* nearest = nullptr;
    for (std::size_t i = 0; const Handle& handle : panel.handles) {
        double distance = QLineF(places[i++], point).length();
        if (std::isinf(handle.x) && handle.y > 0) {  // Its line can be held too, but from less far
            distance = std::min(distance, 2.4 * std::abs(frame.y.toPixel(handle.y) - point.y()));
        }
        if (isInView(handle, frame) && distance <= reach) {
            reach = distance;
            nearest = &handle;
        }
    }
    return nearest;
}

}  // namespace plab
