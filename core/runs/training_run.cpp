#include "core/runs/training_run.h"

#include "core/analysis/measures.h"
#include "core/networks/combination/combination_trainer.h"
#include "core/networks/gmdh/gmdh_trainer.h"
#include "core/networks/mlp/mlp_trainer.h"
#include "core/networks/rbf/rbf_trainer.h"
#include "core/networks/some_inputs.h"

namespace plab {
namespace {

/// About 64 MB of models are remembered for scrubbing. The paper's networks need a few hundred kB.
constexpr Index mostKeptParameters = 8'000'000;

}  // namespace

double trainingCostOf(const Model& model, const TrainingSet& data) {
    const Index count = std::min<Index>(data.size(), 4000);
    Matrix inputs(data.inputCount(), count);
    Matrix targets(data.outputCount(), count);
    for (Index i = 0; i < count; ++i) {
        const Index pattern = i * data.size() / count;
        inputs.col(i) = data.inputs.col(pattern);
        targets.col(i) = data.targetCodes.col(data.labels[pattern]);
    }
    return (model.predict(inputs) - targets).squaredNorm() / static_cast<double>(count);
}

std::unique_ptr<Trainer> trainerFor(const TrainingSpec& spec, TrainingSetPtr data) {
    const auto make = [&spec](TrainingSetPtr seen) {
        return std::visit(
            [&]<class Options>(const Options& options) {
                if constexpr (std::is_same_v<Options, CombinationOptions>) {
                    std::vector<std::unique_ptr<Trainer>> members;
                    for (const TrainingSpec& member : spec.members) {
                        members.push_back(trainerFor(member, seen));
                    }
                    return makeCombinationTrainer(options.rule, std::move(members), *seen);
                } else {
                    return makeTrainer(options, std::move(seen), spec.weights);
                }
            },
            spec.options);
    };
    return spec.inputs.empty() ? make(std::move(data)) : seeingSomeInputs(spec.inputs, *data, make);
}

TrainingRun::TrainingRun(TrainingSpec spec, std::shared_ptr<SharedData> data, TrainerFactory factory)
    : spec_(std::move(spec)), data_(std::move(data)), factory_(std::move(factory)) {}

Trainer& TrainingRun::trainer(const Checkpoint& checkpoint) {
    if (!trainer_) {
        trainer_ = factory_(spec_, data_->get(checkpoint));
        trainerSteps_ = 0;
    }
    return *trainer_;
}

Snapshot TrainingRun::snapshotAt(std::int64_t steps, const Checkpoint& checkpoint) {
    if (const auto kept = snapshots_.find(steps); kept != snapshots_.end()) {
        return kept->second;
    }
    if (steps < trainerSteps_) {
        trainer_.reset();
    }
    trainer(checkpoint);
    // Held here while it works, so that a trainer interrupted in mid-step is dropped.
    std::unique_ptr<Trainer> working = std::move(trainer_);
    Snapshot snapshot = working->advanceTo(steps, checkpoint);
    trainer_ = std::move(working);
    trainerSteps_ = steps;
    if (keptParameters_ < mostKeptParameters) {
        keptParameters_ += snapshot.model->parameterCount();
        snapshots_[steps] = snapshot;
    }
    return snapshot;
}

std::vector<LearningPoint> TrainingRun::historyTo(int tick, const TruthPtr& truth,
                                                  const Checkpoint& checkpoint) {
    if (learningTruth_ != truth) {
        learning_.clear();
        learningTruth_ = truth;
    }
    const WeightedPoints points =
        truth->problem ? truth->quadrature.points : thinned(truth->quadrature.points, 10'000);
    const Matrix ownTruth = truth->problem ? truth->targets(onlyInputOf(spec_)) : points.targets;
    std::vector<LearningPoint> history;
    for (int t = 0; t <= tick; ++t) {
        const std::int64_t steps = trainer(checkpoint).stepsAt(t);
        if (t > 0 && steps == trainer_->stepsAt(t - 1)) {
            continue;
        }
        if (!learning_.contains(t)) {
            const Checkpoint withinTick = [&](double done) { checkpoint((t + done) / (tick + 1)); };
            withinTick(0);
            const ModelPtr model = snapshotAt(steps, withinTick).model;
            const Matrix outputs = model->predict(points.inputs);
            learning_[t] = {t, trainingCostOf(*model, *data_->get()), expectedSquaredError(outputs, points),
                            distanceFromTruth(outputs, ownTruth, points.bulkWeights).value_or(0),
                            errorOfLargest(outputs, points)};
        }
        history.push_back(learning_[t]);
    }
    return history;
}

FramePtr TrainingRun::frameAt(int tick, const TruthPtr& historyTruth, const Checkpoint& checkpoint) {
    Frame frame{.spec = spec_, .data = data_->get(checkpoint), .tick = tick, .historyTruth = historyTruth};
    if (historyTruth) {
        frame.history = historyTo(tick, historyTruth, checkpoint);
    }
    frame.snapshot = snapshotAt(trainer(checkpoint).stepsAt(tick), checkpoint);
    return std::make_shared<const Frame>(std::move(frame));
}

std::vector<FramePtr> trainNetworks(const Experiment& experiment, const TruthPtr& historyTruth,
                                    const Checkpoint& checkpoint, int tick) {
    const auto data = std::make_shared<SharedData>(dataSpec(experiment));
    const auto count = static_cast<int>(experiment.networks.size());
    std::vector<FramePtr> frames;
    frames.reserve(count);
    for (int network = 0; network < count; ++network) {
        frames.push_back(
            TrainingRun(trainingSpec(experiment, network), data)
                .frameAt(tick, historyTruth, [&](double done) { checkpoint((network + done) / count); }));
    }
    return frames;
}

}  // namespace plab
