#pragma once

#include <string>
#include <vector>

#include "core/runs/scene.h"

namespace plab {

// One experiment under seeds seed, seed + 1, and so on, as draws and sweeps need it.

/// How many repeats to ask for at a time: more than one if that is quicker and they fit in memory.
int repeatsAtOnce(const Experiment& experiment);

/// The finished scenes of `count` repeats from `first`. Only the networks with these names get frames.
std::vector<Scene> repeatedScenes(const Experiment& experiment, const TruthPtr& truth,
                                  const std::vector<std::string>& networks, std::size_t first,
                                  std::size_t count, const Checkpoint& checkpoint);

}  // namespace plab
