#pragma once

#include <functional>

#include "core/figure/figure.h"
#include "core/plots/context/framing.h"

namespace plab {

struct Experiment;
class PlotContext;

/// A plot, or a stack of them, that can be shown and exported.
struct PlotInfo {
    std::string id;
    std::string title;
    std::function<std::vector<Panel>(PlotContext&)> build;  ///< Empty for a stack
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
    /// What stands in its place with two inputs, where its curves would otherwise run along the slice.
    std::function<std::vector<Panel>(PlotContext&)> inPlane;
    /// What stands in its place for a known problem with more than two.
    std::function<std::vector<Panel>(PlotContext&)> withManyInputs;
    /// What stands in its place with one input where there are only samples.
    std::function<std::vector<Panel>(PlotContext&)> withoutTruth;
    std::vector<std::vector<std::string>> rows;       ///< Of a stack: the plots in each row
    void (*finish)(Figure&, PlotContext&) = nullptr;  ///< Of a stack: what its parts cannot know
};

const std::vector<PlotInfo>& plotCatalogue();

/// Of a plot in the catalogue, or of a stack such as "likelihoods/cost+sum", in which / starts a row and +
/// adds to one. Throws an InputError if there is no such plot.
PlotInfo plotInfo(const std::string& id);

enum class Arrangement : std::uint8_t { Automatic, SideBySide, Stacked };

/// The id of a stack of single plots. Automatically, plots that are square go beside the one before.
std::string stackOf(const std::vector<std::string>& plots, Arrangement arrangement);

/// The plot that shows just this panel. A network's map also needs that network to be chosen.
std::string plotOfPanel(const Panel& panel, const Experiment& experiment);

}  // namespace plab
