#pragma once

#include "core/base/matrix.h"
#include "core/experiment/experiment.h"

namespace plab {

struct Scene;

inline constexpr std::size_t mostPins = 3;

/// Curves kept to compare with another setting.
struct Pin {
    Experiment experiment;
    int tick = 0;
    std::vector<double> grid;
    std::vector<Matrix> outputs;  ///< Of each network, outputs × grid; empty for one that was not shown
};
using PinPtr = std::shared_ptr<const Pin>;

/// The curves that a scene shows; with repeated draws, their medians.
PinPtr pinOf(const Scene& scene);

/// Names a pin by how it differs from the scene, such as "Samples 3,000".
std::string pinLabel(const Pin& pin, const Scene& scene);

}  // namespace plab
