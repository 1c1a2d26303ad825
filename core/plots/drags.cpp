#include "core/plots/drags.h"

#include <cmath>

#include "core/analysis/truth.h"
#include "core/base/text.h"
#include "core/edits/edits.h"
#include "core/edits/ellipses.h"
#include "core/edits/path_edits.h"
#include "core/experiment/source/source.h"
#include "core/plots/context/plot_context.h"
#include "core/problem/component.h"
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
    if (handle.id.part == HandleId::Part::RejectRate) {
        cost = point.x < 0.5 ? most : -thresholdRejecting(handle, point.x);
    } else if (const std::optional<double> even = rule.breakEven(focusOutput(setup))) {
        const auto leastLossAt = [&](double posterior) {
            Matrix posteriors = Matrix::Constant(2, 1, 1 - posterior);
            posteriors(focusOutput(setup)) = posterior;
            return rule.expectedLosses(posteriors).minCoeff();
        };
        most = leastLossAt(*even);
        if (handle.id.part == HandleId::Part::Threshold) {
            cost = leastLossAt(std::clamp(point.y, *even, 1.0));
        }
    }
    setup.experiment.decision.rejectBelow = 0;
    setup.experiment.decision.rejectCost =
        cost < most ? std::optional(roundToDigits(std::max(cost, rule.loss.minCoeff()), 3)) : std::nullopt;
}

Slice draggedSlice(Slice slice, const HandleId& handleId, const std::array<double, 2>& to) {
    if (handleId.part == HandleId::Part::SliceEnd) {
        slice.at(handleId.component) = to;
        return slice;
    }
    for (const std::size_t input : {0, 1}) {
        const double half = (slice[1].at(input) - slice[0].at(input)) / 2;
        slice[0].at(input) = to.at(input) - half;
        slice[1].at(input) = to.at(input) + half;
    }
    return slice;
}

void dragInPlane(Setup& setup, const HandleId& handleId, const DragPoint& point) {
    Experiment& experiment = setup.experiment;
    const std::array to{roundTo(point.x, point.pixelWidth), roundTo(point.y, point.pixelHeight)};
    if (handleId.movesSlice()) {
        setup.view.plane.slice =
            draggedSlice(inputSpace(experiment, setup.view.plane).slice.value(), handleId, to);
        return;
    }
    Shape& shape = ownProblem(experiment).likelihoods.at(handleId.classIndex).at(handleId.component).shape;
    if (handleId.part == HandleId::Part::PathPoint) {
        shape = withPointAt(withPointAt(shape, handleId.point, 0, to[0]), handleId.point, 1, to[1]);
        return;
    }
    if (handleId.part == HandleId::Part::Centre) {
        shape = placed(placed(shape, {to[0], placement(shape, 0).width}, 0),
                       {to[1], placement(shape, inputCount(shape) > 1 ? 1 : 0).width}, 1);
        return;
    }
    if (handleId.part == HandleId::Part::Width) {
        const double pixel = handleId.input == 0 ? point.pixelWidth : point.pixelHeight;
        const double centre = placement(shape, handleId.input).centre;
        shape = placed(shape, {centre, roundTo(std::max(to.at(handleId.input) - centre, 3 * pixel), pixel)},
                       handleId.input);
        return;
    }
    Ellipse ellipse(shape, aspectOf(inputSpace(experiment)));
    ellipse.pullAxis(
        handleId.part == HandleId::Part::FirstAxis ? 0 : 1,
        ellipse.centre + (Eigen::Vector2d(point.x, point.y) - ellipse.centre) / handleDeviations);
    shape = ellipse.asGaussian();
}

/// An end stops a little short of the other.
void dragKeptEnd(KeptRange& keep, const HandleId& handleId, const DragPoint& point) {
    const bool isAcross = handleId.part == HandleId::Part::KeptAcross;
    const double pixel = isAcross ? point.pixelWidth : point.pixelHeight;
    const double to = isAcross ? point.x : point.y;
    if (std::optional<Interval> range = keep.of(handleId.input)) {
        if (handleId.component == 0) {
            range->low = roundTo(std::min(to, range->high - 8 * pixel), pixel);
        } else {
            range->high = roundTo(std::max(to, range->low + 8 * pixel), pixel);
        }
        keep.set(handleId.input, range);
    }
}

void dragLevel(Experiment& experiment, const Handle& handle, const DragPoint& point) {
    const HandleId& handleId = handle.id;
    Shape& shape = ownProblem(experiment).likelihoods.at(handleId.classIndex).at(handleId.component).shape;
    const double level = roundTo((point.y - handle.unit.low) / handle.unit.length(),
                                 isBit(shape, handleId.input) ? 0.01 : point.pixelHeight);
    shape = verticesOf(shape).cols() > 0 ? withPointAt(shape, handleId.point, handleId.input, level)
                                         : withLevel(shape, handleId.input, level);
}

void dragPrior(Experiment& experiment, const Handle& handle, const DragPoint& point) {
    if (point.movedVertically) {
        setPriorProportion(experiment, handle.id.classIndex,
                           roundTo(std::clamp(point.y / handle.unit.high, 0.01, 0.99), 0.01));
    }
    Shape& shape = ownProblem(experiment).likelihoods.at(handle.id.classIndex).at(handle.id.component).shape;
    shape = placed(shape, {roundTo(point.x, point.pixelWidth), placement(shape).width});
}

}  // namespace

Setup dragged(Setup setup, const Handle& handle, const DragPoint& point) {
    const HandleId& handleId = handle.id;
    Experiment& experiment = setup.experiment;
    if (handleId.part == HandleId::Part::Boundary) {
        const bool snapsToBest = std::abs(point.x - handle.unit.low) < 4 * point.pixelWidth;
        setup.view.boundary = snapsToBest ? std::nullopt : std::optional(roundTo(point.x, point.pixelWidth));
        return setup;
    }
    if (handleId.part == HandleId::Part::Prior) {
        dragPrior(experiment, handle, point);
        return setup;
    }
    if (handleId.part == HandleId::Part::Coverage) {
        const double coverage = roundTo(std::max(point.y, 0.01), 0.01);
        experiment.decision.coverage = coverage < 1 ? std::optional(coverage) : std::nullopt;
        return setup;
    }
    if (handleId.part == HandleId::Part::Marker) {
        setup.figure.markers.at(handleId.component).x = roundTo(point.x, point.pixelWidth);
        return setup;
    }
    if (handleId.part == HandleId::Part::RejectCost ||
        (handleId.setsThreshold() && experiment.decision.rejectsByCost())) {
        dragRejectCost(setup, handle, point);
        return setup;
    }
    if (handleId.part == HandleId::Part::Threshold) {
        experiment.decision.rejectBelow = roundTo(std::clamp(point.y, 0.0, 1.0), 0.01);
        return setup;
    }
    if (handleId.part == HandleId::Part::RejectRate) {
        experiment.decision.rejectBelow =
            point.x < 0.5 ? 0 : std::clamp(roundTo(thresholdRejecting(handle, point.x), 0.001), 0.0, 1.0);
        return setup;
    }
    if (handleId.movesKeptRange()) {
        dragKeptEnd(experiment.training.keep, handleId, point);
        return setup;
    }
    if (handleId.part == HandleId::Part::Level) {
        dragLevel(experiment, handle, point);
        return setup;
    }
    if (inputCount(experiment) > 1) {
        dragInPlane(setup, handleId, point);
        return setup;
    }
    Mixture& mixture = ownProblem(experiment).likelihoods.at(handleId.classIndex);
    Shape& shape = mixture.at(handleId.component).shape;
    Placement where = placement(shape);
    if (handleId.part == HandleId::Part::Shoulder) {
        where.width = roundTo(std::max(point.x - where.centre, 3 * point.pixelWidth), point.pixelWidth);
    } else {
        if (mixture.size() > 1 && point.movedVertically && std::isfinite(logDensity(shape, where.centre))) {
            const double proportion = point.y / std::exp(logDensity(shape, where.centre));
            setWeightProportion(mixture, handleId.component,
                                roundTo(std::clamp(proportion, 0.01, 0.99), 0.01));
        }
        where.centre = roundTo(point.x, point.pixelWidth);
    }
    shape = placed(shape, where);
    return setup;
}

void addComponentAt(Setup& setup, double x, double y) {
    if (addPathPoint(setup.experiment, {x, y})) {
        return;
    }
    Mixture& mixture = ownProblem(setup.experiment).likelihoods.at(classNear(setup, x, y));
    addComponent(mixture, x);
    if (Shape& added = mixture.back().shape; inputCount(added) > 1 && inputCount(setup.experiment) > 1) {
        added = placed(added, {y, placement(added, 1).width}, 1);
    }
}

int classNear(const Setup& setup, double x, double y) {
    const Experiment& experiment = setup.experiment;
    const double aspect = aspectOf(inputSpace(experiment));
    int nearest = 0;
    double least = infinity;
    for (int c = 0; c < std::ssize(experiment.classes); ++c) {
        for (const Component& component : likelihoodsOf(experiment)[c]) {
            const double distance = std::hypot(x - placement(component.shape).centre,
                                               inputCount(component.shape) > 1 && inputCount(experiment) > 1
                                                   ? (y - placement(component.shape, 1).centre) / aspect
                                                   : 0);
            if (distance < least) {
                nearest = c;
            }
            least = std::min(least, distance);
        }
    }
    return findNamed(experiment.classes, setup.view.onlyClass).value_or(nearest);
}

}  // namespace plab
