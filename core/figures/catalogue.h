#pragma once

#include <functional>
#include "core/figures/figure.h"
#include "core/figures/framing.h"

namespace plab {

struct Scene;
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
    /// What stands in its place with two inputs, where its curves would otherwise run along the slice.
    std::function<std::vector<Panel>(PlotContext&)> inPlane;
    std::vector<std::vector<std::string>> rows;  ///< Of a stack: the plots in each row
};

const std::vector<PlotInfo>& plotCatalogue();

/// Throws an InputError if there is no such plot.
const PlotInfo& plotInfo(const std::string& id);

Figure buildFigure(const std::string& id, const Scene& scene, const Framing& framing);

}  // namespace plab
