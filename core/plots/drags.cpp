#include "core/plots/drags.h"

#include <cmath>

#include "core/analysis/truth.h"
#include "core/base/text.h"
#include "core/experiment/edits.h"
#include "core/experiment/ellipses.h"
#include "core/experiment/input_space.h"
#include "core/plots/context/plot_context.h"
#include "core/problem/density.h"
#include "core/runs/scene.h"

namespace plab {

namespace {

/// The threshold at which the curve under the handle rejects this percentage of the inputs.
double thresholdRejecting(const Handle& handle, double rate) {
    const auto [nearest, threshold] =
        std::ranges::min(*handle.thresholds, {},
                         [rate](const std::array<double, 2>& stop) { return std::abs(stop[0] - rate); });
    return threshold;
}

/// A cost that no input's least expected loss can exceed is none at all.
void dragRejectCost(Setup& setup, const Handle& handle, const DragPoint& point) {
    const DecisionRule rule = decisionRule(setup.experiment);
    double cost = point.y;
    double most = rule.loss.colwise().maxCoeff().minCoeff();
    if (handle.grip.part == Grip::Part::RejectRate) {
        cost = point.x < 0.5 ? most : -thresholdRejecting(handle, point.x);
    } else if (const std::optional<double> even = rule.breakEven(focusOutput(setup))) {
        const auto leastLossAt = [&](double posterior) {
            Matrix posteriors = Matrix::Constant(2, 1, 1 - posterior);
            posteriors(focusOutput(setup)) = posterior;
            return rule.expectedLosses(posteriors).minCoeff();
        };
        most = leastLossAt(*even);
        cost =
            handle.grip.part == Grip::Part::Threshold ? leastLossAt(std::clamp(point.y, *even, 1.0)) : cost;
    }
    setup.experiment.decision.rejectBelow = 0;
    setup.experiment.decision.rejectCost =
        cost < most ? std::optional(roundToDigits(std::max(cost, rule.loss.minCoeff()), 3)) : std::nullopt;
}

Slice draggedSlice(Slice slice, const Grip& grip, const std::array<double, 2>& to) {
    if (grip.part == Grip::Part::SliceEnd) {
        slice.at(grip.component) = to;
        return slice;
    }
    for (const std::size_t input : {0, 1}) {
        const double half = (slice[1].at(input) - slice[0].at(input)) / 2;
        slice[0].at(input) = to.at(input) - half;
        slice[1].at(input) = to.at(input) + half;
    }
    return slice;
}

void dragInPlane(Setup& setup, const Grip& grip, const DragPoint& point) {
    Experiment& experiment = setup.experiment;
    const std::array to{roundTo(point.x, point.pixelWidth), roundTo(point.y, point.pixelHeight)};
    if (grip.movesSlice()) {
        setup.view.plane.slice =
            draggedSlice(InputSpace(experiment, setup.view.plane).slice().value(), grip, to);
        return;
    }
    Component& component = experiment.classes.at(grip.classIndex).likelihood.at(grip.component);
    if (grip.part == Grip::Part::Centre) {
        std::get<Gaussian>(component.shape).mean = to[0];
        component.second->mean = to[1];
        return;
    }
    Ellipse ellipse(component, aspectOf(experiment.classes));
    ellipse.pullAxis(
        grip.part == Grip::Part::FirstAxis ? 0 : 1,
        ellipse.centre + (Eigen::Vector2d(point.x, point.y) - ellipse.centre) / handleDeviations);
    ellipse.applyTo(component);
}

}  // namespace

Setup dragged(Setup setup, const Handle& handle, const DragPoint& point) {
    const Grip& grip = handle.grip;
    Experiment& experiment = setup.experiment;
    if (grip.part == Grip::Part::Marker) {
        setup.figure.markers.at(grip.component).x = roundTo(point.x, point.pixelWidth);
        return setup;
    }
    if (grip.part == Grip::Part::RejectCost ||
        (grip.setsThreshold() && experiment.decision.rejectsByCost())) {
        dragRejectCost(setup, handle, point);
        return setup;
    }
    if (grip.part == Grip::Part::Threshold) {
        experiment.decision.rejectBelow = roundTo(std::clamp(point.y, 0.0, 1.0), 0.01);
        return setup;
    }
    if (grip.part == Grip::Part::RejectRate) {
        experiment.decision.rejectBelow =
            point.x < 0.5 ? 0 : std::clamp(roundTo(thresholdRejecting(handle, point.x), 0.001), 0.0, 1.0);
        return setup;
    }
    if (inputCount(experiment) > 1) {
        dragInPlane(setup, grip, point);
        return setup;
    }
    ClassSpec& owner = experiment.classes.at(grip.classIndex);
    Shape& shape = owner.likelihood.at(grip.component).shape;
    Placement where = placement(shape);
    if (grip.part == Grip::Part::Shoulder) {
        where.width = roundTo(std::max(point.x - where.centre, 3 * point.pixelWidth), point.pixelWidth);
    } else {
        if (owner.likelihood.size() > 1 && point.movedVertically &&
            std::isfinite(logDensity(shape, where.centre))) {
            const double share = point.y / std::exp(logDensity(shape, where.centre));
            setWeightShare(owner, grip.component, roundTo(std::clamp(share, 0.01, 0.99), 0.01));
        }
        where.centre = roundTo(point.x, point.pixelWidth);
    }
    shape = placed(shape, where);
    return setup;
}

void addComponentAt(Setup& setup, double x, double y) {
    ClassSpec& owner = setup.experiment.classes.at(classNear(setup, x, y));
    addComponent(owner, x);
    if (std::optional<SecondInput>& second = owner.likelihood.back().second) {
        second->mean = y;
    }
}

int classNear(const Setup& setup, double x, double y) {
    const Experiment& experiment = setup.experiment;
    const double aspect = inputCount(experiment) == 2 ? aspectOf(experiment.classes) : 1;
    int nearest = 0;
    double least = infinity;
    for (int c = 0; c < std::ssize(experiment.classes); ++c) {
        for (const Component& component : experiment.classes[c].likelihood) {
            const double distance = std::hypot(x - placement(component.shape).centre,
                                               component.second ? (y - component.second->mean) / aspect : 0);
            nearest = distance < least ? c : nearest;
            least = std::min(least, distance);
        }
    }
    return findNamed(experiment.classes, setup.view.onlyClass).value_or(nearest);
}

}  // namespace plab
