#include "core/plots/probe.h"

#include <numeric>

#include "core/base/text.h"
#include "core/networks/asking.h"
#include "core/plots/context/plot_context.h"

namespace plab {
namespace {

constexpr std::size_t mostProbeRows = 5;

std::string posteriorText(double posterior) {
    return std::isnan(posterior) ? "undefined" : "= " + fixedText(posterior, 3);
}

std::vector<int> probedRows(std::optional<int> only, const Matrix& posteriors) {
    if (only) {
        return {*only};
    }
    std::vector<int> classes(posteriors.size());
    std::iota(classes.begin(), classes.end(), 0);
    std::ranges::stable_sort(classes, [&](int a, int b) { return posteriors(a) > posteriors(b); });
    classes.resize(std::min(classes.size(), mostProbeRows));
    std::ranges::sort(classes);
    return classes;
}

/// The pointer never waits for a script, but shows its answer at the nearest input that is drawn or scored.
/// Without any, it gives NaN.
Matrix probedOutputs(const ShownNetwork& network, const Vector& point) {
    const AskingScope scope(Asking::RecallOrGuess);
    try {
        return network.state->predictor()(point);
    } catch (const Unanswered&) {
        return Vector::Constant(network.trained().data->outputCount(), std::nan(""));
    }
}

/// The networks' outputs alone, since a table has no Bayes' rule to show.
Probe tableProbe(const FigureSubject& subject, const Vector& point) {
    const Scene& scene = subject.scene;
    const Experiment& experiment = scene.experiment;
    const std::array<int, 2> pair = inputSpace(experiment, subject.contents.view.plane).pair;
    const auto text = [&](int input) {
        return valueText(nameOf(subject.contents.inputs, experiment, input),
                         shownValue(experiment, input, point[input], 4));
    };
    Probe probe{{{{Ink::Role::Muted}, {text(pair[0]) + (point.size() > 1 ? ", " + text(pair[1]) : "")}}}};
    const std::vector<std::string> names = outputNames(experiment);
    std::vector<Vector> values;
    Vector sums = Vector::Zero(std::ssize(names));
    for (const ShownNetwork& network : shownNetworks(scene)) {
        if (const Matrix outputs = probedOutputs(network, point);
            !network.state->stale && !outputs.hasNaN()) {
            sums += values.emplace_back(outputs);
            probe.rows.front().cells.push_back(network.name);
        }
    }
    for (const int k : probedRows(onlyOutput(subject.contents), sums)) {
        Probe::Row& row =
            probe.rows.emplace_back(Probe::Row{Ink::ofClass(outputColour(experiment, k)), {names[k]}});
        for (const Vector& outputs : values) {
            row.cells.push_back(fixedText(outputs[k], 3));
        }
    }
    return probe;
}

std::string whereText(const FigureSubject& subject, const Vector& point) {
    const auto text = [&](int input, int digits) {
        return valueText(nameOf(subject.contents.inputs, subject.scene.experiment, input),
                         shortText(point[input], digits));
    };
    const auto [across, up] = inputSpace(subject.scene.experiment, subject.contents.view.plane).pair;
    return point.size() == 1 ? text(0, 12) : text(across, 4) + ", " + text(up, 4);
}

/// Adds the outputs that are sets of classes, and returns which.
std::vector<int> addSetRows(Probe& probe, const FigureSubject& subject, const Matrix& posteriors) {
    const Scene& scene = subject.scene;
    const Matrix sums = scene.truth->asOutputs(posteriors);
    std::vector<int> shown;
    for (int k = 0; k < sums.rows() && shown.size() < mostProbeRows; ++k) {
        if (onlyOutput(subject.contents).value_or(k) == k) {
            shown.push_back(k);
            probe.rows.push_back({Ink::ofClass(outputColour(scene.experiment, k)),
                                  {scene.experiment.outputs[k].name, "", "", "sum", posteriorText(sums(k))}});
        }
    }
    return shown;
}

}  // namespace

Probe posteriorsOfCase(const FigureSubject& subject, const Vector& point) {
    constexpr int arithmeticCells = 3;
    Probe probe = probeAt(subject, point);
    for (Probe::Row& row : probe.rows) {
        row.cells.erase(row.cells.begin() + 1, row.cells.begin() + 1 + arithmeticCells);
        row.cells[1].erase(0, row.cells[1].starts_with("= ") ? 2 : 0);
    }
    probe.rows.front().cells[0] = "This case";
    probe.rows.front().cells[1] = "True";
    return probe;
}

Probe inputsOfCase(const FigureSubject& subject, const Vector& point) {
    constexpr int perLine = 4;
    constexpr int mostShown = 6 * perLine;
    const auto count = static_cast<int>(point.size());
    Probe probe{.hasRowNames = false};
    for (int input = 0; input < std::min(count, mostShown); ++input) {
        if (input % perLine == 0) {
            probe.rows.push_back({{Ink::Role::Muted}, std::vector<std::string>(perLine)});
        }
        const InputName name = nameOf(subject.contents.inputs, subject.scene.experiment, input);
        probe.rows.back().cells[input % perLine] = valueText(name, shortText(point[input], 2));
    }
    if (count > mostShown) {
        probe.rows.back().cells.back() = "and " + countText(count - mostShown + 1) + " more";
    }
    return probe;
}

Probe probeAt(const FigureSubject& subject, const Vector& point) {
    const Scene& scene = subject.scene;
    if (!scene.truth->problem) {
        return tableProbe(subject, point);
    }

    const Problem& problem = *scene.truth->problem;
    const BayesRule bayes = problem.at(point);
    const std::vector<int> classes = probedRows(
        isOneOfM(scene.experiment) ? onlyOutput(subject.contents) : std::nullopt, bayes.posteriors);

    Probe probe{
        {{{Ink::Role::Muted}, {whereText(subject, point), "p(x|C)", "× P(C)", "÷ p(x)", "= p(C|x)"}}}};
    for (const int c : classes) {
        probe.rows.push_back({Ink::ofClass(scene.experiment.classes[c].colour),
                              {scene.experiment.classes[c].name, shortText(std::exp(bayes.logLikelihoods(c))),
                               "× " + shortText(problem.priors()[c]), "÷ " + shortText(bayes.density()[0]),
                               posteriorText(bayes.posteriors(c))}});
    }
    std::vector<int> outputs = classes;
    if (!isOneOfM(scene.experiment)) {
        outputs = addSetRows(probe, subject, bayes.posteriors);
    }
    if (!subject.contents.view.truth) {
        for (std::size_t row = 1; row < probe.rows.size(); ++row) {
            probe.rows[row].cells.back() = "= ?";
        }
    }
    const std::size_t firstRow = probe.rows.size() - outputs.size();
    for (const ShownNetwork& network : shownNetworks(scene)) {
        const Matrix values = probedOutputs(network, point);
        probe.rows.front().cells.push_back(network.name);
        for (std::size_t row = 1; row < probe.rows.size(); ++row) {
            const bool hasValue = row >= firstRow && !network.state->stale && !values.hasNaN();
            probe.rows[row].cells.push_back(hasValue ? fixedText(values(outputs[row - firstRow]), 3) : "");
        }
    }
    return probe;
}

}  // namespace plab
