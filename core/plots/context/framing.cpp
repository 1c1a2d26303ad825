#include "core/plots/context/framing.h"

#include "core/document/setup.h"
#include "core/experiment/source/source.h"
#include "core/experiment/training_spec.h"
#include "core/problem/problem.h"

namespace plab {
namespace {

/// Returns the height of each class's likelihood.
Vector peaksOf(const Problem& problem) {
    std::vector<double> centres;
    for (const Footprint& component : footprints(problem)) {
        centres.push_back(component.place.centre);
        std::ranges::transform(component.corners, std::back_inserter(centres), &Corner::x);
    }
    return problem.at(toPoints(centres)).logLikelihoods.rowwise().maxCoeff().array().exp();
}

/// The range is made with room to drag in.
Interval profileRange(const Problem& problem) {
    std::optional<Interval> range;
    for (const Shape* shape : problem.shapes()) {
        for (Index input = 0; input < problem.inputCount(); ++input) {
            const Interval own = placement(*shape, input).within(kindOf(*shape).profileWidths);
            range = range.value_or(own).joined(own);
        }
    }
    return range.value().padded(0.1);
}

}  // namespace

Framing framingFor(const Setup& setup, const std::optional<Framing>& previous) {
    const Experiment& experiment = setup.experiment;
    if (!hasTruePosteriors(experiment)) {
        const InputSpace space = inputSpace(experiment, setup.view.plane);
        return {.input = space.extents[space.pair[0]], .secondInput = space.extents[space.pair[1]]};
    }
    const Problem problem(ownProblem(experiment), worldPriors(experiment));
    const auto steady = [&](Interval fitted, Interval Framing::*member) {
        const Interval core = fitted.padded(-0.1);
        const Interval old = previous ? (*previous).*member : fitted;
        return old.contains(core.low) && old.contains(core.high) && old.length() < 1.7 * fitted.length()
                   ? old
                   : fitted;
    };
    const InputSpace space = inputSpace(experiment, setup.view.plane);
    const auto fittedRange = [&](int input, Interval Framing::*member) {
        return steady(space.extents[input].padded(space.slice ? -0.04 : 0), member);
    };
    Framing framing{fittedRange(space.pair[0], &Framing::input)};
    framing.profile = steady(profileRange(problem), &Framing::profile);
    if (space.slice) {
        framing.secondInput = fittedRange(space.pair[1], &Framing::secondInput);
        return framing;
    }
    const auto steadyTop = [&previous](double highest, double headroom, double Framing::*member) {
        const double old = previous ? (*previous).*member : 0;
        return highest < 0.95 * old && highest > 0.45 * old ? old : headroom * highest;
    };
    const Vector peaks = peaksOf(problem);
    framing.likelihoodTop = steadyTop(peaks.maxCoeff(), 1.2, &Framing::likelihoodTop);
    framing.jointTop = steadyTop(peaks.cwiseProduct(problem.priors()).maxCoeff(), 1.5, &Framing::jointTop);
    return framing;
}

}  // namespace plab
