#pragma once

#include "core/figure/figure.h"
#include "core/runs/scene.h"

namespace plab {

class PlotContext;

/// Returns words such as "Draw 1, on 60 held-out rows", or nothing for the exact scores of a single draw.
std::string basisOfScores(const Scene& scene);

/// The scores with these keys, drawn as a plot so that they export like one.
Panel scorePanel(const Scene& scene, const SceneScores& scores, const std::vector<std::string>& keys,
                 bool showsTruth);

/// Builds the table with the view's own scores, or else those of the first tab.
Panel scoreTablePlot(PlotContext& context);

}  // namespace plab
