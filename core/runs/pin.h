#pragma once

#include "core/document/setup.h"
#include "core/runs/scene.h"

namespace plab {

/// Matrices are outputs × grid, and empty for a network that was not shown.
struct PinnedNetwork {
    Matrix outputs;  ///< With repeated draws, their medians
    Matrix low;      ///< These two are the draws' band, if there was one
    Matrix high;
    Scores scores;
};

struct PinnedCurves {
    Pin pin;
    std::vector<double> grid;
    std::vector<PinnedNetwork> networks;
};
using PinnedCurvesPtr = std::shared_ptr<const PinnedCurves>;

/// Takes the curves from the pin's own scene, with nothing left to compute.
PinnedCurvesPtr pinnedCurves(const Pin& pin, const Scene& scene, const SceneScores& scores);

/// Names a pin by how it differs from the present settings, such as "Pinned: Samples 3,000".
std::string pinLabel(const Pin& pin, const Pin& present);

}  // namespace plab
