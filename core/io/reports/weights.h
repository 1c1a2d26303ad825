#pragma once

#include "core/runs/scene.h"

namespace plab {

/// The parameters of a network that is trained, as JSON.
std::string weightsJson(const Scene& scene, int network);

}  // namespace plab
