#pragma once

#include "core/document/figure_style.h"
#include "core/document/view_settings.h"
#include "core/experiment/experiment.h"
#include "core/experiment/input_names.h"
#include "core/experiment/source/source.h"
#include "core/networks/timeline.h"

namespace plab {

/// A posterior sketched by hand: straight lines through points from left to right, and level beyond them.
struct Guess {
    std::string className;
    std::vector<std::array<double, 2>> points;
    bool operator==(const Guess&) const = default;
};

/// Curves kept to compare with another setting, as the settings that compute them.
struct Pin {
    Experiment experiment;
    int tick = lastTick;
    PlaneChoice plane;
    bool operator==(const Pin&) const = default;
};

/// The results of a sweep, as the settings that compute them.
struct SweepRecord {
    Experiment experiment;
    std::optional<int> runs;  ///< Those that were done when it was cancelled
    bool operator==(const SweepRecord&) const = default;
};

/// All that is on screen at one time. A step of a lesson sets one, and a picture carries one.
struct Setup {
    Experiment experiment;
    ViewSettings view;
    std::vector<Guess> guesses;
    std::vector<Pin> pins;
    std::optional<SweepRecord> swept;
    InputNames inputs;
    FigureStyle figure;
    bool operator==(const Setup&) const = default;
};

/// Returns the setup without its guesses, its pins and its sweep's results.
Setup settingsOf(const Setup& setup);

/// Puts an edited experiment in. The view and the guesses follow a renaming, and let go of what has gone.
void changeExperiment(Setup& setup, Experiment edited);
/// Clears whatever in the view names a class, a network or an input that the experiment lacks.
void fitView(Setup& setup);
/// A setup that arrives on the plot of a sweep without results is to run it.
void sweepIfShown(Setup& setup);

/// Its experiment, which if it varies nothing takes the axes of the sweep's results.
Experiment withSweptAxes(const Setup& setup);

/// The output that the view shows alone.
std::optional<int> onlyOutput(const Setup& setup);
/// Returns the output that a plot of just one shows: the one shown alone, or else the positive class's, or
/// the last set's.
int focusOutput(const Setup& setup);
/// The network that plots of a single network show: the view's, or else the first that is switched on.
std::optional<int> chosenNetwork(const Setup& setup);

/// Settings of the experiment as settings of a setup.
Settings<Setup> withinSetup(const Settings<Experiment>& settings);

/// Whether anything may be shown that gives the true posteriors away.
inline bool showsTruth(const Setup& setup) {
    return setup.view.truth && hasTruePosteriors(setup.experiment);
}

inline bool showsSweep(const Setup& setup) {
    return setup.view.plot == "sweep";
}

}  // namespace plab
