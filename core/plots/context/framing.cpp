#include "core/plots/context/framing.h"

#include "core/experiment/input_space.h"
#include "core/experiment/setup.h"
#include "core/problem/problem.h"

namespace plab {
namespace {

double highestLikelihood(const Problem& problem) {
    std::vector<double> centres;
    for (const ClassSpec& owner : problem.classes()) {
        for (const Component& component : owner.likelihood) {
            centres.push_back(placement(component.shape).centre);
            if (const auto* drawn = std::get_if<Drawn>(&component.shape)) {
                std::ranges::copy(drawn->knots(), std::back_inserter(centres));
            }
        }
    }
    return std::exp(problem.at(toPoints(centres)).logLikelihoods.maxCoeff());
}

}  // namespace

Framing framingFor(const Setup& setup, const std::optional<Framing>& previous) {
    const Experiment& experiment = setup.experiment;
    if (!hasTruth(experiment)) {
        const InputSpace space(experiment, setup.view.plane);
        return {.input = space.extent(space.pair()[0]), .secondInput = space.extent(space.pair()[1])};
    }
    const Problem problem(experiment.classes);
    const auto fittedRange = [&](int input, Interval Framing::*member) {
        const Interval fitted = problem.extent(input).padded(problem.inputCount() == 2 ? -0.04 : 0);
        const Interval core = fitted.padded(-0.1);
        const Interval old = previous ? (*previous).*member : fitted;
        return old.contains(core.low) && old.contains(core.high) && old.length() < 1.7 * fitted.length()
                   ? old
                   : fitted;
    };
    Framing framing{fittedRange(0, &Framing::input)};
    if (problem.inputCount() == 2) {
        framing.secondInput = fittedRange(1, &Framing::secondInput);
        return framing;
    }
    const double highest = highestLikelihood(problem);
    const bool stillFits =
        previous && highest < 0.95 * previous->likelihoodTop && highest > 0.45 * previous->likelihoodTop;
    framing.likelihoodTop = stillFits ? previous->likelihoodTop : 1.2 * highest;
    return framing;
}

}  // namespace plab
