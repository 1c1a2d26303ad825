#include "core/document/setup.h"

#include "core/base/limits.h"
#include "core/experiment/source/source.h"

namespace plab {
namespace {

/// A name that has gone from a list of unchanged length is the one that now stands in its place.
void followRenaming(std::string& name, const std::vector<std::string>& before,
                    const std::vector<std::string>& after) {
    const auto place = std::ranges::find(before, name);
    if (before.size() == after.size() && place != before.end() && std::ranges::count(after, name) == 0) {
        name = after[place - before.begin()];
    }
}

void clearUnlessAmong(std::string& name, const std::vector<std::string>& names) {
    if (std::ranges::count(names, name) == 0) {
        name.clear();
    }
}

/// Whether a component is now centred outside the range, where none was before.
bool hasLeftView(const Experiment& before, const Experiment& after, const std::optional<Interval>& range,
                 int input) {
    const auto outsideIn = [&](const Experiment& experiment) {
        return std::ranges::count_if(ownProblem(experiment).shapes(), [&](const Shape* shape) {
            return input < inputCount(*shape) && !range->contains(placement(*shape, input).centre);
        });
    };
    return range && outsideIn(after) > outsideIn(before);
}

/// A zoom or a slice of the user's stays only while it still meets the classes.
void followClasses(ViewSettings& view, const Experiment& before, const Experiment& after) {
    if (!hasTruePosteriors(before) || !hasTruePosteriors(after) || before.source == after.source) {
        return;
    }
    const InputSpace space = inputSpace(after, view.plane);
    if (hasLeftView(before, after, view.range, space.pair[0]) ||
        hasLeftView(before, after, view.secondRange, space.pair[1])) {
        view.range = view.secondRange = std::nullopt;
    }
    const auto isAstray = [&space](const std::array<double, 2>& end) {
        return !space.extents[space.pair[0]].padded(0.4).contains(end[0]) ||
               !space.extents[space.pair[1]].padded(0.4).contains(end[1]);
    };
    if (view.plane.slice && space.slice &&
        (after.classes.size() != before.classes.size() || std::ranges::any_of(*view.plane.slice, isAstray))) {
        view.plane.slice.reset();
    }
}

}  // namespace

Setup settingsOf(const Setup& setup) {
    return {
        .experiment = setup.experiment, .view = setup.view, .inputs = setup.inputs, .figure = setup.figure};
}

void changeExperiment(Setup& setup, Experiment edited) {
    const Experiment before = std::exchange(setup.experiment, std::move(edited));
    const Experiment& after = setup.experiment;
    ViewSettings& view = setup.view;
    followRenaming(view.onlyClass, outputNames(before), outputNames(after));
    followRenaming(view.network, namesOf(before.networks), namesOf(after.networks));
    followRenaming(view.drawing, namesOf(before.classes), namesOf(after.classes));
    for (Guess& guess : setup.guesses) {
        followRenaming(guess.className, namesOf(before.classes), namesOf(after.classes));
    }
    std::erase_if(setup.guesses,
                  [&after](const Guess& guess) { return !findNamed(after.classes, guess.className); });
    setup.inputs = namesAfterEdit(setup.inputs, before, after);
    const bool hasOtherInputs = columnNames(before) != columnNames(after);
    if (hasOtherInputs) {
        view.plane = {};
        view.probe.clear();
    }
    if (hasOtherInputs || after.classes.size() > before.classes.size()) {
        view.range = view.secondRange = std::nullopt;
    }
    if (!hasTruePosteriors(after) && columnNames(before).front() != columnNames(after).front()) {
        setup.figure.markers.clear();  // They were places on a column that has gone
    }
    fitView(setup);
    followClasses(view, before, after);
}

void fitView(Setup& setup) {
    const Experiment& experiment = setup.experiment;
    ViewSettings& view = setup.view;
    clearUnlessAmong(view.onlyClass, outputNames(experiment));
    clearUnlessAmong(view.network, namesOf(experiment.networks));
    clearUnlessAmong(view.drawing, namesOf(experiment.classes));
    if (view.plane.pair && !isPairOf(*view.plane.pair, experiment)) {
        view.plane = {};
    }
}

void sweepIfShown(Setup& setup) {
    const std::size_t axes = setup.experiment.sweep.vary.size();
    if (showsSweep(setup) && !setup.swept && axes >= 1 && axes <= limits::plottedAxes) {
        setup.swept = {setup.experiment};
    }
}

Experiment withSweptAxes(const Setup& setup) {
    Experiment experiment = setup.experiment;
    if (experiment.sweep.vary.empty() && setup.swept) {
        experiment.sweep.vary = setup.swept->experiment.sweep.vary;
    }
    return experiment;
}

std::optional<int> onlyOutput(const Setup& setup) {
    const Experiment& experiment = setup.experiment;
    return isOneOfM(experiment) ? findNamed(experiment.classes, setup.view.onlyClass)
                                : findNamed(experiment.outputs, setup.view.onlyClass);
}

int focusOutput(const Setup& setup) {
    const Experiment& experiment = setup.experiment;
    return onlyOutput(setup).value_or(isOneOfM(experiment) ? positiveClass(experiment)
                                                           : static_cast<int>(experiment.outputs.size()) - 1);
}

std::optional<int> chosenNetwork(const Setup& setup) {
    const auto& networks = setup.experiment.networks;
    auto found = std::ranges::find(networks, setup.view.network, &NetworkSpec::name);
    if (found == networks.end() || !found->shown) {
        found = std::ranges::find(networks, true, &NetworkSpec::shown);
    }
    return found == networks.end() ? std::nullopt : std::optional<int>(found - networks.begin());
}

Settings<Setup> withinSetup(const Settings<Experiment>& settings) {
    return liftSettings<Setup>(settings, [](auto& setup) -> auto& { return setup.experiment; });
}

}  // namespace plab
