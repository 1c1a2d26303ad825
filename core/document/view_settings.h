#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "core/base/setting.h"
#include "core/problem/input_space.h"

namespace plab {

enum class LargestPlot : std::uint8_t { Outputs, Likelihoods, Sum };
enum class MapKind : std::uint8_t { Outputs, Difference, Sum, Decisions };
enum class ConfusionForm : std::uint8_t { Joint, Rows, PerThousand };

/// How the plots look at an experiment. It is saved, but changing it is not work, and not an edit to undo.
struct ViewSettings {
    std::string onlyClass;          ///< The name of the one output shown; empty to show all
    std::string network;            ///< The name of the network whose parts are shown
    std::optional<Interval> range;  ///< Of the input axis; without it, the axis fits the classes
    std::optional<Interval> secondRange;
    PlaneChoice plane;
    MapKind map = MapKind::Outputs;
    LargestPlot largest = LargestPlot::Outputs;
    std::string plot = "overview";
    std::optional<double> timeline;  ///< In percent: where a picture or a step asks the window to stand
    bool truth = true;
    bool targets = false;
    bool samples = false;  ///< On the maps
    double at = 0;         ///< The input at which the cost is taken apart
    std::string drawing;   ///< The name of the class whose likelihood the pointer draws
    ConfusionForm confusion = ConfusionForm::Joint;
    std::vector<double>
        probe;     ///< The one or two inputs that flow through the network's diagram; empty for the middle
    int node = 0;  ///< That is lit there, from 1

    std::vector<std::string> scores;  ///< The keys of those that the user has added to every tab's

    std::optional<double> boundary;  ///< The plot `joint` decides by it, and without it by the Bayes rule.

    bool operator==(const ViewSettings&) const = default;
};

const Settings<ViewSettings>& viewSettings();

}  // namespace plab
