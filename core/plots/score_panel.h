#pragma once

#include "core/figure/figure.h"
#include "core/runs/scene.h"

namespace plab {

class PlotContext;

/// Such as "Draw 1, on 60 held-out rows". Empty for the exact scores of a single draw.
std::string basisOfScores(const Scene& scene);

/// The scores with these keys, drawn as a plot so that they export like one.
Panel scorePanel(const Scene& scene, const SceneScores& scores, const std::vector<std::string>& keys,
                 bool showsTruth);

/// With the view's own scores, or else those of the first tab.
Panel scoreTablePlot(PlotContext& context);

}  // namespace plab
