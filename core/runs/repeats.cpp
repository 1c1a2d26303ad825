#include "core/runs/repeats.h"

#include <algorithm>

#include "core/networks/timeline.h"

namespace plab {
namespace {

int lanesFor(const Experiment& experiment, const NetworkSpec& network) {
    constexpr std::int64_t mostValues = 200'000;  // Of one training set; they are all held at once

    const bool setsMatch = experiment.training.repeatConfused == 0;
    const bool isSmall = std::int64_t{trainingSize(experiment)} * inputCount(experiment) <= mostValues;
    return network.inputs.empty() && setsMatch && isSmall
               ? std::max(1, familyOf(network.options).repeatsAtOnce(network.options))
               : 1;
}

void trainInLanes(const std::vector<Scene>& scenes, const std::vector<std::shared_ptr<SharedData>>& data,
                  int network, std::vector<std::vector<FramePtr>>& frames, const Checkpoint& checkpoint) {
    std::vector<TrainingSpec> specs;
    std::vector<Repeat> repeats;
    for (std::size_t r = 0; r < scenes.size(); ++r) {
        specs.push_back(trainingSpec(scenes[r].experiment, network));
        repeats.push_back({data[r]->get(checkpoint), specs.back().weights});
    }
    const NetworkOptions& options = specs.front().options;
    const auto snapshots = familyOf(options).trainSideBySide(options, repeats, checkpoint);
    for (std::size_t r = 0; r < scenes.size(); ++r) {
        if (snapshots[r]) {
            frames[r][network] =
                std::make_shared<const Frame>(Frame{specs[r], repeats[r].data, lastTick, *snapshots[r]});
        }
    }
}

}  // namespace

int repeatsAtOnce(const Experiment& experiment) {
    int most = 1;
    for (const NetworkSpec& network : experiment.networks) {
        most = std::max(most, lanesFor(experiment, network));
    }
    return most;
}

std::vector<Scene> repeatedScenes(const Experiment& experiment, const TruthPtr& truth,
                                  const std::vector<std::string>& networks, std::size_t first,
                                  std::size_t count, const Checkpoint& checkpoint) {
    std::vector<Scene> scenes(count,
                              {experiment, truth, std::vector<NetworkState>(experiment.networks.size())});
    std::vector<std::shared_ptr<SharedData>> data;
    for (Scene& scene : scenes) {
        scene.experiment.seed += static_cast<std::uint32_t>(first + data.size());
        data.push_back(std::make_shared<SharedData>(dataSpec(scene.experiment)));
        scene.truth =
            truthSpec(experiment) == truthSpec(scene.experiment) ? truth : truthOf(scene.experiment);
    }
    std::vector<std::vector<FramePtr>> frames(count, std::vector<FramePtr>(experiment.networks.size()));
    for (int i = 0; i < std::ssize(experiment.networks); ++i) {
        for (std::size_t r = 0; r < count && std::ranges::count(networks, experiment.networks[i].name) > 0;
             ++r) {
            fillFrame(scenes[r].experiment, i, frames[r], [&](int network) {
                if (r == 0 && count > 2 &&
                    std::cmp_less_equal(count, lanesFor(experiment, experiment.networks[network]))) {
                    trainInLanes(scenes, data, network, frames, checkpoint);
                }
                return frames[r][network] ? frames[r][network]
                                          : TrainingRun(trainingSpec(scenes[r].experiment, network), data[r])
                                                .frameAt(lastTick, {}, checkpoint);
            });
            scenes[r].networks[i].frame = frames[r][i];
        }
    }
    std::ranges::for_each(scenes, fitCorrections);
    return scenes;
}

}  // namespace plab
