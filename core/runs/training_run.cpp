#include "core/runs/training_run.h"

#include "core/analysis/measures.h"
#include "core/base/thinning.h"
#include "core/networks/encoded_trainer.h"

namespace plab {
namespace {

/// About 64 MB of models are remembered for scrubbing. The paper's networks need a few hundred kB.
constexpr Index mostKeptParameters = 8'000'000;

/// Scores the states of one network along its history.
class HistoryJudge {
public:
    HistoryJudge(const Truth& truth, const TrainingSpec& spec)
        : points_(truth.rowCount == 0 && !truth.integration->isRandom
                      ? truth.points()
                      : thinned(truth.points(), truth.rowCount > 0 ? 10'000 : 4000)),
          ownTruth_(truth.problem && onlyInputOf(spec) ? truth.predictor(onlyInputOf(spec))(points_.inputs)
                                                       : points_.targets) {}

    LearningPoint pointFor(int tick, const ModelPtr& model, const TrainingSet& data) const {
        Matrix outputs;
        double trainingCost = 0;
        try {
            outputs = model->predict(points_.inputs);
            trainingCost = trainingCostOf(*model, data);
        } catch (const ModelFailure&) {
            return {.tick = tick,
                    .model = model};  // The model now says that it has failed, and is not shown.
        }
        return {tick,
                trainingCost,
                expectedSquaredError(outputs, points_),
                distanceFromTruth(outputs, ownTruth_, points_.bulkWeights).value_or(0),
                errorOfLargest(outputs, points_),
                model};
    }

private:
    WeightedPoints points_;
    Matrix ownTruth_;
};

/// Returns nothing if a member no longer has its model of that tick.
std::vector<Snapshot> statesAt(int tick, const std::vector<TrainedNetworkPtr>& members) {
    std::vector<Snapshot> states;
    for (const TrainedNetworkPtr& member : members) {
        const auto after = std::ranges::upper_bound(member->history, tick, {}, &LearningPoint::tick);
        states.push_back({tick >= member->tick || after == member->history.begin()
                              ? member->snapshot.model
                              : std::prev(after)->model});
        states.back().priors = member->snapshot.priors;
        states.back().status = member->snapshot.status;
    }
    return std::ranges::count(states, nullptr, &Snapshot::model) > 0 ? std::vector<Snapshot>() : states;
}

CopyTrainer copyTrainerFor(const TrainingSpec& original, Index samples) {
    return {lanesFor(original, samples),
            [original](std::span<const Repeat> repeats, const ProgressCallback& onProgress) {
                std::vector<std::optional<Snapshot>> together(repeats.size());
                if (repeats.size() > 2) {
                    together =
                        familyOf(original.options).trainSideBySide(original.options, repeats, onProgress);
                }
                std::vector<Snapshot> trained;
                for (std::size_t i = 0; i < repeats.size(); ++i) {
                    if (!together[i]) {
                        TrainingSpec copy = original;
                        copy.weights = repeats[i].seed;
                        const std::unique_ptr<Trainer> alone = trainerFor(copy, repeats[i].data);
                        together[i] = alone->advanceTo(alone->stepsAt(lastTick), onProgress);
                    }
                    trained.push_back(together[i].value());
                }
                return trained;
            }};
}

}  // namespace

double trainingCostOf(const Model& model, const TrainingSet& data) {
    const std::vector<Index> rows = evenRows(data.size(), 4000);
    Matrix errors = model.predict(data.inputs(Eigen::indexing::all, rows));
    for (Index i = 0; const Index row : rows) {
        errors.col(i++) -= data.targets(row, 1);
    }
    return errors.squaredNorm() / static_cast<double>(rows.size());
}

std::unique_ptr<Trainer> trainerFor(const TrainingSpec& spec, TrainingSetPtr data) {
    if (const Family& family = familyOf(spec.options); family.trainCopies != nullptr) {
        return family.trainCopies(spec.options, copyTrainerFor(spec.members.front(), data->size()), data,
                                  spec.weights);
    }
    const auto make = [&spec](TrainingSetPtr seen) {
        return familyOf(spec.options).makeTrainer(spec.options, std::move(seen), spec.weights);
    };
    if (seesInputsAsTheyAre(spec)) {
        return make(std::move(data));
    }
    return onEncodedInputs(
        spec.data.rows() != nullptr ? spec.data.rows()->columns : std::vector<InputColumn>(), spec.inputs,
        *data, make);
}

int lanesFor(const TrainingSpec& spec, Index samples) {
    constexpr Index mostValues = 200'000;  // Of one training set; they are all held at once
    return seesInputsAsTheyAre(spec) && samples * spec.data.inputCount() <= mostValues
               ? std::max(1, familyOf(spec.options).repeatsAtOnce(spec.options))
               : 1;
}

TrainingRun::TrainingRun(TrainingSpec spec, std::shared_ptr<SharedData> data, TrainerFactory factory)
    : spec_(std::move(spec)), data_(std::move(data)), factory_(std::move(factory)) {}

Trainer& TrainingRun::trainer(const ProgressCallback& onProgress) {
    if (!trainer_) {
        trainer_ = factory_(spec_, data_->get(onProgress));
        trainerSteps_ = 0;
    }
    return *trainer_;
}

Snapshot TrainingRun::snapshotAt(std::int64_t steps, const ProgressCallback& onProgress) {
    if (const auto kept = snapshots_.find(steps); kept != snapshots_.end()) {
        return kept->second;
    }
    if (steps < trainerSteps_) {
        trainer_.reset();
    }
    trainer(onProgress);
    // It is held here while it works, so that a trainer interrupted in mid-step is dropped.
    std::unique_ptr<Trainer> working = std::move(trainer_);
    Snapshot snapshot = working->advanceTo(steps, onProgress);
    trainer_ = std::move(working);
    trainerSteps_ = steps;
    if (keptParameters_ < mostKeptParameters) {
        keptParameters_ += snapshot.model->parameterCount();
        snapshots_[steps] = snapshot;
    }
    return snapshot;
}

std::vector<LearningPoint> TrainingRun::historyTo(int tick, const TruthPtr& truth,
                                                  const ProgressCallback& onProgress) {
    if (learningTruth_ != truth) {
        learning_.clear();
        learningTruth_ = truth;
    }
    const HistoryJudge judge(*truth, spec_);
    std::vector<LearningPoint> history;
    for (int t = 0; t <= tick; ++t) {
        const std::int64_t steps = trainer(onProgress).stepsAt(t);
        if (t > 0 && steps == trainer_->stepsAt(t - 1)) {
            continue;
        }
        if (!learning_.contains(t)) {
            const ProgressCallback withinTick = [&](double done) { onProgress((t + done) / (tick + 1)); };
            withinTick(0);
            learning_[t] = judge.pointFor(t, snapshotAt(steps, withinTick).model, *data_->get());
            if (!snapshots_.contains(steps)) {
                learning_[t].model.reset();
            }
        }
        history.push_back(learning_[t]);
    }
    return history;
}

TrainedNetworkPtr TrainingRun::trainedAt(int tick, const TruthPtr& historyTruth,
                                         const ProgressCallback& onProgress) {
    TrainedNetwork trained{
        .spec = spec_, .data = data_->get(onProgress), .tick = tick, .historyTruth = historyTruth};
    if (historyTruth) {
        trained.history = historyTo(tick, historyTruth, onProgress);
    }
    trained.snapshot = snapshotAt(trainer(onProgress).stepsAt(tick), onProgress);
    return std::make_shared<const TrainedNetwork>(std::move(trained));
}

Derivation derivationOf(const TrainingSpec& spec, const Vector& priors,
                        std::function<TrainingSetPtr()> trainingSet) {
    const auto sets = std::ssize(spec.data.outputSets);
    WrapperData data{.outputCount = sets > 0 ? sets : priors.size(),
                     .trainingPriors = priors,
                     .trainingSet = std::move(trainingSet),
                     .weights = spec.weights};
    if (const std::optional<WorldSpec>& world = spec.heldOut) {
        data.heldOut = worldSamples(*world, Purpose::HeldOut, HeldOutFor::Calibration);
        data.scoredPriors = toPoints(world->truth.priors).transpose();
        if (data.scoredPriors.size() == 0) {
            data.scoredPriors = worldSamples(*world, Purpose::HeldOut).targets.rowwise().sum();
        }
    }
    return [options = spec.options, data = std::move(data)](const std::vector<Snapshot>& members) {
        try {
            return familyOf(options).derive(options, members, data);
        } catch (const ModelFailure&) {
            return familyOf(options).derive(options, members,
                                            data);  // The member now says that it has failed.
        }
    };
}

TrainedNetworkPtr combinedNetwork(const TrainingSpec& spec, const std::vector<TrainedNetworkPtr>& members,
                                  const TrainedNetworkPtr& earlier, const ProgressCallback& onProgress) {
    const TrainedNetwork& slowest = *std::ranges::min(members, {}, &TrainedNetwork::tick);
    const Derivation combine = derivationOf(spec, slowest.data->priors, [&slowest] { return slowest.data; });
    std::vector<Snapshot> newest;
    std::ranges::transform(members, std::back_inserter(newest), &TrainedNetwork::snapshot);
    TrainedNetwork trained{spec, slowest.data, slowest.tick, combine(newest)};
    if (slowest.historyTruth && std::ranges::count(members, slowest.historyTruth,
                                                   &TrainedNetwork::historyTruth) == std::ssize(members)) {
        trained.historyTruth = slowest.historyTruth;
        if (earlier && earlier->spec == spec && earlier->historyTruth == trained.historyTruth) {
            std::ranges::copy_if(
                earlier->history, std::back_inserter(trained.history),
                [&trained](const LearningPoint& point) { return point.tick <= trained.tick; });
        }
        const HistoryJudge judge(*trained.historyTruth, spec);
        // Each Hessian costs as much as dozens of ticks of training.
        const int stride = familyOf(spec.options).wrapping.needsUncertainWeights ? 10 : 1;
        for (int tick = trained.history.empty() ? 0 : trained.history.back().tick + 1; tick <= trained.tick;
             ++tick) {
            onProgress(static_cast<double>(tick) / (trained.tick + 1));
            if (tick % stride != 0) {
                continue;
            }
            if (const std::vector<Snapshot> states = statesAt(tick, members); !states.empty()) {
                trained.history.push_back(judge.pointFor(tick, combine(states).model, *trained.data));
            } else if (!trained.history.empty()) {
                trained.history.back()
                    .model.reset();  // It does not stand for the ticks that are missing after it
            }
        }
    }
    return std::make_shared<const TrainedNetwork>(std::move(trained));
}

void trainWithMembers(const Experiment& experiment, int network,
                      std::vector<TrainedNetworkPtr>& trainedNetworks,
                      const std::function<TrainedNetworkPtr(int)>& train,
                      const std::vector<TrainedNetworkPtr>& earlier) {
    if (trainedNetworks[network]) {
        return;
    }
    if (!isDerived(experiment.networks[network])) {
        trainedNetworks[network] = train(network);
        return;
    }
    std::vector<TrainedNetworkPtr> members;
    for (const int member : memberPlaces(experiment, network)) {
        trainWithMembers(experiment, member, trainedNetworks, train, earlier);
        members.push_back(trainedNetworks[member]);
    }
    trainedNetworks[network] = combinedNetwork(trainingSpec(experiment, network), members,
                                               earlier.empty() ? nullptr : earlier[network]);
}

std::vector<TrainedNetworkPtr> trainNetworks(const Experiment& experiment, const TruthPtr& historyTruth,
                                             const ProgressCallback& onProgress, int tick) {
    const auto data = std::make_shared<SharedData>(dataSpec(experiment));
    const auto count = static_cast<int>(experiment.networks.size());
    std::vector<TrainedNetworkPtr> trainedNetworks(count);
    const auto train = [&](int network) {
        return TrainingRun(trainingSpec(experiment, network), data)
            .trainedAt(tick, historyTruth, [&](double done) { onProgress((network + done) / count); });
    };
    for (int network = 0; network < count; ++network) {
        trainWithMembers(experiment, network, trainedNetworks, train);
    }
    return trainedNetworks;
}

}  // namespace plab
