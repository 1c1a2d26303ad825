#include "core/runs/repeats.h"

#include <algorithm>

#include "core/networks/mlp/repeated_mlps.h"
#include "core/networks/timeline.h"

namespace plab {
namespace {

int lanesFor(const Experiment& experiment, const NetworkSpec& network) {
    constexpr std::int64_t mostValues = 200'000;  // Of one training set; they are all held at once
    const auto* mlp = std::get_if<MlpOptions>(&network.options);
    const bool setsMatch = experiment.training.repeatConfused == 0;
    const bool isSmall = std::int64_t{trainingSize(experiment)} * inputCount(experiment) <= mostValues;
    return mlp != nullptr && network.inputs.empty() && setsMatch && isSmall ? mlpsAtOnce(*mlp) : 1;
}

void trainInLanes(std::vector<Scene>& scenes, const std::vector<std::shared_ptr<SharedData>>& data,
                  int network, const Checkpoint& checkpoint) {
    std::vector<TrainingSpec> specs;
    std::vector<MlpRepeat> repeats;
    for (std::size_t r = 0; r < scenes.size(); ++r) {
        specs.push_back(trainingSpec(scenes[r].experiment, network));
        repeats.push_back({data[r]->get(checkpoint), specs.back().weights});
    }
    const auto snapshots = trainSideBySide(std::get<MlpOptions>(specs.front().options), repeats, checkpoint);
    for (std::size_t r = 0; r < scenes.size(); ++r) {
        if (snapshots[r]) {
            scenes[r].networks[network].frame =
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
    for (int i = 0; i < std::ssize(experiment.networks); ++i) {
        if (std::ranges::count(networks, experiment.networks[i].name) == 0) {
            continue;
        }
        if (count > 2 && std::cmp_less_equal(count, lanesFor(experiment, experiment.networks[i]))) {
            trainInLanes(scenes, data, i, checkpoint);
        }
        for (std::size_t r = 0; r < count; ++r) {
            if (FramePtr& frame = scenes[r].networks[i].frame; !frame) {
                frame = TrainingRun(trainingSpec(scenes[r].experiment, i), data[r])
                            .frameAt(lastTick, {}, checkpoint);
            }
        }
    }
    std::ranges::for_each(scenes, fitCorrections);
    return scenes;
}

}  // namespace plab
