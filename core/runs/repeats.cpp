#include "core/runs/repeats.h"

#include "core/experiment/result_specs.h"
#include "core/experiment/training_spec.h"

#include <algorithm>
#include <utility>

namespace plab {

int lanesFor(const Experiment& experiment, const NetworkSpec& network) {
    const TrainingSettings& training = experiment.training;
    const bool setsMatch =
        training.repeatConfused == 0 && (training.keep.isAll() || hasTruePosteriors(experiment));
    return setsMatch ? lanesFor({dataSpec(experiment), network.options, {}, network.inputs},
                                trainingSize(experiment))
                     : 1;
}

int repeatsAtOnce(const Experiment& experiment) {
    int most = 1;
    for (const NetworkSpec& network : experiment.networks) {
        most = std::max(most, lanesFor(experiment, network));
    }
    return most;
}

RepeatSource::RepeatSource(Experiment base, std::size_t repeat, const std::shared_ptr<KeptNumbers>& numbers)
    : experiment(std::move(base)), kept(numbers) {
    experiment.seed += static_cast<std::uint32_t>(repeat);
    data = std::make_shared<SharedData>(dataSpec(experiment),
                                        [numbers](const DataSpec& spec, const ProgressCallback& onProgress) {
                                            return drawTrainingSetWith(numbers.get(), spec, onProgress);
                                        });
}

std::vector<TrainedNetworkPtr> trainRepeats(const std::vector<RepeatSource>& sources, int network,
                                            const ProgressCallback& onProgress) {
    std::vector<TrainingSpec> specs;
    std::vector<Repeat> repeats;
    for (const RepeatSource& source : sources) {
        specs.push_back(trainingSpec(source.experiment, network));
        if (GivenOptions* given = givenOf(specs.back())) {
            given->isOfRepeat = true;
        }
        repeats.push_back({source.data->get(onProgress), specs.back().weights, source.kept.get()});
    }
    std::vector<std::optional<Snapshot>> snapshots(sources.size());
    if (const Experiment& first = sources.front().experiment;
        sources.size() > 2 && std::cmp_less_equal(sources.size(), lanesFor(first, first.networks[network]))) {
        snapshots =
            familyOf(specs.front().options).trainSideBySide(specs.front().options, repeats, onProgress);
    }
    std::vector<TrainedNetworkPtr> trainedNetworks;
    for (std::size_t r = 0; r < sources.size(); ++r) {
        trainedNetworks.push_back(
            snapshots[r] ? std::make_shared<const TrainedNetwork>(
                               TrainedNetwork{specs[r], repeats[r].data, lastTick, *snapshots[r]})
                         : TrainingRun(specs[r], sources[r].data).trainedAt(lastTick, {}, onProgress));
    }
    return trainedNetworks;
}

std::vector<Scene> repeatedScenes(const Experiment& experiment, const TruthPtr& truth,
                                  const std::vector<std::string>& networks, std::size_t first,
                                  std::size_t count, const ProgressCallback& onProgress,
                                  std::span<const std::shared_ptr<KeptNumbers>> kept) {
    std::vector<RepeatSource> sources;
    for (std::size_t repeat = first; repeat < first + count; ++repeat) {
        sources.emplace_back(experiment, repeat, repeat < kept.size() ? kept[repeat] : nullptr);
    }
    std::vector<std::vector<TrainedNetworkPtr>> repeats(experiment.networks.size());
    std::vector<Scene> scenes;
    for (const RepeatSource& source : sources) {
        const auto train = [&, repeat = scenes.size()](int network) {
            if (repeats[network].empty()) {
                repeats[network] = trainRepeats(sources, network, onProgress);
            }
            return repeats[network][repeat];
        };
        Scene scene{
            source.experiment,
            truthSpec(experiment) == truthSpec(source.experiment) ? truth : truthOf(source.experiment),
            std::vector<NetworkState>(repeats.size())};
        std::vector<TrainedNetworkPtr> trainedNetworks(repeats.size());
        for (int i = 0; i < std::ssize(trainedNetworks); ++i) {
            if (std::ranges::count(networks, experiment.networks[i].name) > 0) {
                trainWithMembers(scene.experiment, i, trainedNetworks, train);
                scene.networks[i].trained = trainedNetworks[i];
            }
        }
        fitCorrections(scene);
        scenes.push_back(std::move(scene));
    }
    return scenes;
}

}  // namespace plab
