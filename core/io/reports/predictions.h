#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "core/experiment/source/source.h"
#include "core/io/text/csv.h"
#include "core/runs/scene.h"
#include "core/tables/points.h"

namespace plab {

// The networks' outputs as CSV, a few hundred lines at a time. The scene's networks must all be trained.

using TextSink = std::function<void(std::string_view)>;

/// A category's value is the name of its level.
void addInputCells(CsvRow& row, const Vector& inputs, const std::vector<InputColumn>& columns);

/// The training set, with each sample's class.
void writeSamples(const Experiment& experiment, const TextSink& sink);

/// The inputs that scores sum over, and nothing else.
void writeScoredPoints(const Experiment& experiment, const TextSink& sink);

/// The inputs in a table of points.
Points loadPoints(const std::string& path, const Setup& setup);

/// The inputs, the true posteriors if they are known, and each network's outputs. A point with a gap has
/// none, unless its table fills gaps.
void writePredictions(const Scene& scene, const Points& points, bool corrected, const TextSink& sink);
/// Returns warnings on gaps and new levels among the points.
std::vector<std::string> pointWarnings(const Points& points, const Experiment& experiment);

/// Writes those columns for each held-out row of a table, then its line, its class, and each network's
/// decision.
void writeHeldOutPredictions(const Scene& scene, bool corrected, const TextSink& sink);

}  // namespace plab
