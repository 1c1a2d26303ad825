#include "ui/canvas/diagram_pointer.h"

#include "core/base/text.h"

#include <QLineF>

namespace plab {
double distanceToCurve(QPointF point, const Curve& curve, const PanelFrame& frame) {
    double least = infinity;
    for (std::size_t i = 1; i < curve.xs.size(); ++i) {
        const QLineF line(frame.toPixel(curve.xs[i - 1], curve.ys[i - 1]),
                          frame.toPixel(curve.xs[i], curve.ys[i]));
        const double along = QPointF::dotProduct(point - line.p1(), line.p2() - line.p1()) /
                             std::max(line.length() * line.length(), 1e-9);
        least = std::min(least, QLineF(point, line.pointAt(std::clamp(along, 0.0, 1.0))).length());
    }
    return least;
}

const Inset* insetAt(QPointF point, const Panel& panel, const PanelFrame& frame) {
    const auto found = std::ranges::find_if(
        panel.insets, [&](const Inset& inset) { return frameOf(inset, frame).area.contains(point); });
    return found == panel.insets.end() ? nullptr : &*found;
}

std::string descriptionAt(QPointF point, const Panel& panel, const PanelFrame& frame) {
    if (const Inset* inset = insetAt(point, panel, frame)) {
        return inset->description;
    }
    std::string description;
    double nearest = 5;
    for (const CurveNote& note : panel.notes) {
        if (const double distance = distanceToCurve(point, panel.curves[note.curve], frame);
            distance <= nearest) {
            nearest = distance;
            description = note.description;
        }
    }
    return description;
}

std::optional<ProbePad> ProbePad::at(QPointF point, const Panel& panel, const PanelFrame& frame) {
    if (const Inset* inset = insetAt(point, panel, frame)) {
        return at(point, inset->panel, frameOf(*inset, frame));
    }
    return panel.movesProbe ? std::optional(ProbePad{frame, panel.overPlane}) : std::nullopt;
}

std::vector<double> ProbePad::probeAt(QPointF point, const InputSpace& space) const {
    const auto within = [](const Scale& scale, double pixel) {
        return roundTo(scale.range.clamp(scale.toValue(pixel)), scale.valuesPerPixel());
    };
    const double x = within(frame.x, point.x());
    if (overPlane) {
        return {x, within(frame.y, point.y())};
    }
    return space.slice ? toList(space.inputsAt(std::vector{x})(space.pair, 0)) : std::vector{x};
}

}  // namespace plab
