#include "ui/canvas/under_pointer.h"

#include "core/base/text.h"

#include <QLineF>

namespace plab {
namespace {

/// The distance is in pixels.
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

}  // namespace

std::optional<int> inputAt(QPointF point, const Figure& figure, const FigureLayout& frames) {
    constexpr double reach = 44;
    for (std::size_t i = 0; i < frames.size(); ++i) {
        const QRectF& area = frames[i].area;
        const Panel& panel = figure.panels[i];
        if (frames[i].labelsX && panel.x.input &&
            QRectF(area.bottomLeft(), QSizeF(area.width() + 16, reach)).contains(point)) {
            return panel.x.input;
        }
        if (panel.y.input && QRectF(area.left() - reach - 16, area.top() - 20, reach + 16, area.height() + 20)
                                 .contains(point)) {
            return panel.y.input;
        }
    }
    return std::nullopt;
}

Selection::Entry ownerAt(QPointF point, const Panel& panel, const PanelFrame& frame,
                         const Experiment& experiment) {
    const auto ownerOf = [](const auto& named, const std::string& series) -> std::optional<int> {
        const auto found = std::ranges::find_if(
            named, [&series](const auto& one) { return (series + ":").starts_with(one.name + ":"); });
        return found == named.end() ? std::nullopt : std::optional<int>(found - named.begin());
    };
    Selection::Entry owner;
    if (const std::optional<int> network = findNamed(experiment.networks, panel.title)) {
        owner = {Selection::Kind::Network, *network};
    }
    double nearest = 7;
    for (const Curve& curve : panel.curves) {
        const std::optional<int> network = ownerOf(experiment.networks, curve.series);
        const std::optional<int> ofClass = ownerOf(
            experiment.classes, curve.series.starts_with("true:") ? curve.series.substr(5) : curve.series);
        const double distance = network || (ofClass && hasTruePosteriors(experiment))
                                    ? distanceToCurve(point, curve, frame) + (network ? 0 : 2)
                                    : infinity;
        if (distance < nearest) {
            nearest = distance;
            owner = network ? Selection::Entry{Selection::Kind::Network, *network}
                            : Selection::Entry{Selection::Kind::Class, ofClass.value()};
        }
    }
    return owner;
}

const Target* nearestTarget(QPointF point, const Panel& panel, const PanelFrame& frame) {
    constexpr double reach = 24;
    const Target* found = nullptr;
    double nearest = reach;
    for (const Target& target : panel.targets) {
        const bool isInside = target.isCell && std::abs(frame.x.toValue(point.x()) - target.x) <= 0.5 &&
                              std::abs(frame.y.toValue(point.y()) - target.y) <= 0.5;
        const double distance = isInside ? 0 : QLineF(frame.toPixel(target.x, target.y), point).length();
        if (distance < nearest) {
            found = &target;
        }
        nearest = std::min(nearest, distance);
    }
    return found;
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
