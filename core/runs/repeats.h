#pragma once

#include <span>
#include <string>
#include <vector>

#include "core/runs/scene.h"

namespace plab {

// One experiment under seeds seed, seed + 1, and so on, as draws and sweeps need it.

/// How many repeats to ask for at a time: more than one if that is quicker and they fit in memory.
int repeatsAtOnce(const Experiment& experiment);

/// The same for one network.
int lanesFor(const Experiment& experiment, const NetworkSpec& network);

/// What the networks of one repeat share.
struct RepeatSource {
    /// `numbers` may be null.
    RepeatSource(Experiment base, std::size_t repeat, const std::shared_ptr<KeptNumbers>& numbers = {});

    Experiment experiment;  ///< With the repeat's seed
    std::shared_ptr<SharedData> data;
    std::shared_ptr<KeptNumbers> kept;
};

/// A network that is not derived from others, trained to its end on each source.
std::vector<TrainedNetworkPtr> trainRepeats(const std::vector<RepeatSource>& sources, int network,
                                            const ProgressCallback& onProgress);

/// The finished scenes of `count` repeats from `first`. Only the networks with these names are trained.
/// `kept` is by repeat, as far as it goes.
std::vector<Scene> repeatedScenes(const Experiment& experiment, const TruthPtr& truth,
                                  const std::vector<std::string>& networks, std::size_t first,
                                  std::size_t count, const ProgressCallback& onProgress,
                                  std::span<const std::shared_ptr<KeptNumbers>> kept = {});

}  // namespace plab
