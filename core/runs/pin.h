#pragma once

#include "core/experiment/setup.h"
#include "core/runs/scene.h"

namespace plab {

struct PinnedCurves {
    Pin pin;
    std::vector<double> grid;
    std::vector<Matrix> outputs;  ///< Of each network, outputs × grid; empty for one that was not shown
};
using PinnedCurvesPtr = std::shared_ptr<const PinnedCurves>;

/// From the pin's own scene, with nothing left to compute. With repeated draws they are the medians.
PinnedCurvesPtr pinnedCurves(const Pin& pin, const Scene& scene);

/// Names a pin by how it differs from the present settings, such as "Pinned: Samples 3,000".
std::string pinLabel(const Pin& pin, const Pin& present);

}  // namespace plab
