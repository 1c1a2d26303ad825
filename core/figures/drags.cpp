#include "core/figures/drags.h"

#include <cmath>

#include "core/analysis/tradeoffs.h"
#include "core/analysis/truth.h"
#include "core/base/text.h"
#include "core/experiment/edits.h"
#include "core/problem/density.h"

namespace plab {

namespace {

/// The threshold at which the Bayes rule rejects this share of the inputs.
double thresholdRejecting(const Experiment& experiment, double share) {
    const Truth truth(experiment.classes);
    const WeightedPoints& points = truth.quadrature.points;
    const Tradeoff curve =
        errorRejectCurve(points.targets, points, std::vector<int>(points.weights.size(), 0));
    const auto nearest = std::ranges::min_element(
        curve.xs, {}, [share](double rejected) { return std::abs(rejected - share); });
    return std::min(1.0, roundTo(curve.thresholds[nearest - curve.xs.begin()], 0.001));
}

}  // namespace

Experiment dragged(Experiment experiment, const Grip& grip, const DragPoint& point) {
    if (grip.part == Grip::Part::Threshold) {
        experiment.decision.rejectBelow = roundTo(std::clamp(point.y, 0.0, 1.0), 0.01);
        return experiment;
    }
    if (grip.part == Grip::Part::RejectRate) {
        experiment.decision.rejectBelow = point.x < 0.5 ? 0 : thresholdRejecting(experiment, point.x / 100);
        return experiment;
    }
    ClassSpec& owner = experiment.classes.at(grip.classIndex);
    Shape& shape = owner.likelihood.at(grip.component).shape;
    Placement where = placement(shape);
    if (grip.part == Grip::Part::Shoulder) {
        where.width = roundTo(std::max(point.x - where.centre, 3 * point.pixelWidth), point.pixelWidth);
    } else {
        if (owner.likelihood.size() > 1 && point.movedVertically) {
            const double share = point.y / std::exp(logDensity(shape, where.centre));
            setWeightShare(owner, grip.component, roundTo(std::clamp(share, 0.01, 0.99), 0.01));
        }
        where.centre = roundTo(point.x, point.pixelWidth);
    }
    shape = placed(shape, where);
    return experiment;
}

int classNear(const Experiment& experiment, double x) {
    int nearest = 0;
    double least = infinity;
    for (int c = 0; c < std::ssize(experiment.classes); ++c) {
        for (const Component& component : experiment.classes[c].likelihood) {
            const double distance = std::abs(x - placement(component.shape).centre);
            nearest = distance < least ? c : nearest;
            least = std::min(least, distance);
        }
    }
    return findNamed(experiment.classes, experiment.view.onlyClass).value_or(nearest);
}

}  // namespace plab
