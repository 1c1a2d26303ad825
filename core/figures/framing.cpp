#include "core/figures/framing.h"

#include "core/problem/problem.h"

namespace plab {
namespace {

double highestLikelihood(const Problem& problem) {
    std::vector<double> centres;
    for (const ClassSpec& owner : problem.classes()) {
        for (const Component& component : owner.likelihood) {
            centres.push_back(placement(component.shape).centre);
        }
    }
    return std::exp(problem.at(toPoints(centres)).logLikelihoods.maxCoeff());
}

}  // namespace

Framing framingFor(const Problem& problem, const std::optional<Framing>& previous) {
    const double highest = highestLikelihood(problem);
    Framing fitted{problem.extent(), 1.2 * highest};
    if (!previous) {
        return fitted;
    }
    const Interval core = fitted.input.padded(-0.1);
    if (previous->input.contains(core.low) && previous->input.contains(core.high) &&
        previous->input.length() < 1.7 * fitted.input.length()) {
        fitted.input = previous->input;
    }
    if (highest < 0.95 * previous->likelihoodTop && highest > 0.45 * previous->likelihoodTop) {
        fitted.likelihoodTop = previous->likelihoodTop;
    }
    return fitted;
}

}  // namespace plab
