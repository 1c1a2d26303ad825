#pragma once

#include <functional>

#include "core/document/view_settings.h"
#include "core/figure/figure.h"
#include "core/plots/context/framing.h"

namespace plab {

struct Experiment;
class PlotContext;

using PlotBuilder = std::function<std::vector<Panel>(PlotContext&)>;
using PlotRows = std::vector<std::vector<std::string>>;

/// The cases in which a plot may take another form.
enum class When : std::uint8_t { ManyKnownInputs, SeveralInputs, Table, DrawsAgainstTruth, Coverage };

/// Another form of a plot. It has either a builder or the rows of a stack.
struct PlotVariant {
    When when;
    PlotBuilder build;
    PlotRows rows;
};

/// What a drag on the background of a plot may draw.
enum class Drawable : std::uint8_t { Nothing, Likelihood, Guess };

/// A plot, or a stack of them, that can be shown and exported.
struct PlotInfo {
    std::string id;
    std::string title;
    PlotBuilder build;  ///< It is empty for a stack.
    /// What a single plot needs a legend for when no neighbour explains it.
    bool usesClasses = false;
    bool usesNetworks = false;
    bool usesChosen = false;
    bool needsHistory = false;
    bool needsDraws = false;
    bool needsSweep = false;
    bool needsTruth = false;
    bool isSquare = false;    ///< It needs height more than width, and so goes beside another plot
    bool needsPlane = false;  ///< With one input it only repeats another plot
    bool needsOneInput = false;
    Drawable drawable = Drawable::Nothing;
    std::optional<MapKind> mapKind;  ///< It says what each network's map shows, if the plot has such maps.
    PlotRows rows;
    void (*finish)(Figure&, PlotContext&) = nullptr;  ///< It adds what the parts of a stack cannot know.
    std::vector<PlotVariant> variants;                ///< The first whose case holds takes the plot's place.

    /// Whether it shows anything that no other plot does.
    bool isOfUse(const Experiment& experiment) const;
};

const std::vector<PlotInfo>& plotCatalogue();

/// Returns the row of a plot in the catalogue, or of a stack such as "likelihoods/cost+sum", in which /
/// starts a row and + adds to one. Throws an InputError if there is no such plot.
PlotInfo plotInfo(const std::string& id);

/// Returns the row that a panel was built from, or an empty one.
const PlotInfo& plotInfo(const Panel& panel);

enum class Arrangement : std::uint8_t { Automatic, SideBySide, Stacked };

/// The id of a stack of single plots. Automatically, plots that are square go beside the one before.
std::string stackOf(const std::vector<std::string>& plots, Arrangement arrangement);

/// The plot that shows just this panel. A network's map also needs that network to be chosen.
std::string plotOfPanel(const Panel& panel, const Experiment& experiment);

}  // namespace plab
