#include "core/figures/drags.h"

#include <cmath>

#include "core/base/text.h"
#include "core/experiment/edits.h"
#include "core/problem/density.h"

namespace plab {

Experiment dragged(Experiment experiment, const Grip& grip, const DragPoint& point) {
    if (grip.part == Grip::Part::Threshold) {
        experiment.decision.rejectBelow = roundTo(std::clamp(point.y, 0.0, 1.0), 0.01);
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
