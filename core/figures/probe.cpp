#include "core/figures/probe.h"

#include <numeric>

#include "core/base/text.h"
#include "core/figures/plot_context.h"

namespace plab {
namespace {

constexpr std::size_t mostProbeRows = 5;

std::vector<int> probedClasses(const Experiment& experiment, const Matrix& posteriors) {
    if (const std::optional<int> only = findNamed(experiment.classes, experiment.view.onlyClass)) {
        return {*only};
    }
    std::vector<int> classes(experiment.classes.size());
    std::iota(classes.begin(), classes.end(), 0);
    std::ranges::stable_sort(classes, [&](int a, int b) { return posteriors(a) > posteriors(b); });
    classes.resize(std::min(classes.size(), mostProbeRows));
    std::ranges::sort(classes);
    return classes;
}

}  // namespace

Probe probeAt(const Scene& scene, double x, double resolution) {
    const Matrix point = toPoints({roundTo(x, resolution)});
    const Problem& problem = scene.truth->problem;
    const BayesRule bayes = problem.at(point);
    const std::vector<int> classes = probedClasses(scene.experiment, bayes.posteriors);

    Probe probe{
        {{{Ink::Role::Muted}, {"x = " + shortText(point(0), 12), "p(x|C)", "× P(C)", "÷ p(x)", "= p(C|x)"}}}};
    for (const int c : classes) {
        const double posterior = bayes.posteriors(c);
        probe.rows.push_back({Ink::ofClass(scene.experiment.classes[c].colour),
                              {scene.experiment.classes[c].name, shortText(std::exp(bayes.logLikelihoods(c))),
                               "× " + shortText(problem.priors()[c]), "÷ " + shortText(bayes.density[0]),
                               std::isnan(posterior) ? "undefined" : "= " + fixedText(posterior, 3)}});
    }
    for (const ShownNetwork& network : shownNetworks(scene)) {
        const Matrix outputs = network.frame().snapshot.model->predict(point);
        probe.rows.front().cells.push_back(network.name);
        for (std::size_t row = 0; row < classes.size(); ++row) {
            probe.rows[row + 1].cells.push_back(network.state->stale ? "…"
                                                                     : fixedText(outputs(classes[row]), 3));
        }
    }
    return probe;
}

}  // namespace plab
