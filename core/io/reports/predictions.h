#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "core/experiment/input_space.h"
#include "core/runs/scene.h"

namespace plab {

// The networks' outputs as CSV, a few hundred lines at a time. The scene's networks must all have frames.

using TextSink = std::function<void(std::string_view)>;

/// The inputs in a table of points, D × N.
Matrix loadPoints(const std::string& path, const Experiment& experiment);

/// The inputs, the true posteriors if they are known, and each network's outputs. A point with a missing
/// input has none.
void writePredictions(const Scene& scene, const Matrix& points, bool corrected, const TextSink& sink);
/// For a table: those columns for each held-out row, then its line, its class, and each network's decision.
void writeHeldOutPredictions(const Scene& scene, bool corrected, const TextSink& sink);

}  // namespace plab
