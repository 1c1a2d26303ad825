#include "core/runs/training_run.h"

#include "core/analysis/measures.h"
#include "core/base/thinning.h"
#include "core/networks/combination/combining.h"
#include "core/networks/encoded_trainer.h"

namespace plab {
namespace {

/// About 64 MB of models are remembered for scrubbing. The paper's networks need a few hundred kB.
constexpr Index mostKeptParameters = 8'000'000;

/// Scores the states of one network along its history.
class HistoryJudge {
public:
    HistoryJudge(const Truth& truth, const TrainingSpec& spec)
        : points_(truth.problem ? truth.quadrature.points : thinned(truth.quadrature.points, 10'000)),
          ownTruth_(truth.problem ? truth.targets(onlyInputOf(spec)) : points_.targets) {}

    LearningPoint pointFor(int tick, const ModelPtr& model, const TrainingSet& data) const {
        const Matrix outputs = model->predict(points_.inputs);
        return {tick,
                trainingCostOf(*model, data),
                expectedSquaredError(outputs, points_),
                distanceFromTruth(outputs, ownTruth_, points_.bulkWeights).value_or(0),
                errorOfLargest(outputs, points_),
                model};
    }

private:
    WeightedPoints points_;
    Matrix ownTruth_;
};

/// Empty if a member no longer has its model of that tick.
std::vector<Snapshot> statesAt(int tick, const std::vector<FramePtr>& members) {
    std::vector<Snapshot> states;
    for (const FramePtr& member : members) {
        const auto after = std::ranges::upper_bound(member->history, tick, {}, &LearningPoint::tick);
        states.push_back({tick >= member->tick || after == member->history.begin()
                              ? member->snapshot.model
                              : std::prev(after)->model});
    }
    return std::ranges::count(states, nullptr, &Snapshot::model) > 0 ? std::vector<Snapshot>() : states;
}

}  // namespace

double trainingCostOf(const Model& model, const TrainingSet& data) {
    const std::vector<Index> rows = evenRows(data.size(), 4000);
    Matrix errors = model.predict(data.inputs(Eigen::indexing::all, rows));
    for (Index i = 0; const Index row : rows) {
        errors.col(i++) -= data.targetCodes.col(data.labels[row]);
    }
    return errors.squaredNorm() / static_cast<double>(rows.size());
}

std::unique_ptr<Trainer> trainerFor(const TrainingSpec& spec, TrainingSetPtr data) {
    const auto make = [&spec](TrainingSetPtr seen) {
        return familyOf(spec.options).makeTrainer(spec.options, std::move(seen), spec.weights);
    };
    if (seesInputsAsTheyAre(spec)) {
        return make(std::move(data));
    }
    return onEncodedInputs(spec.data.rows ? spec.data.rows->columns : std::vector<InputColumn>(), spec.inputs,
                           *data, make);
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
    const HistoryJudge judge(*truth, spec_);
    std::vector<LearningPoint> history;
    for (int t = 0; t <= tick; ++t) {
        const std::int64_t steps = trainer(checkpoint).stepsAt(t);
        if (t > 0 && steps == trainer_->stepsAt(t - 1)) {
            continue;
        }
        if (!learning_.contains(t)) {
            const Checkpoint withinTick = [&](double done) { checkpoint((t + done) / (tick + 1)); };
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

FramePtr TrainingRun::frameAt(int tick, const TruthPtr& historyTruth, const Checkpoint& checkpoint) {
    Frame frame{.spec = spec_, .data = data_->get(checkpoint), .tick = tick, .historyTruth = historyTruth};
    if (historyTruth) {
        frame.history = historyTo(tick, historyTruth, checkpoint);
    }
    frame.snapshot = snapshotAt(trainer(checkpoint).stepsAt(tick), checkpoint);
    return std::make_shared<const Frame>(std::move(frame));
}

FramePtr combinedFrame(const TrainingSpec& spec, const std::vector<FramePtr>& members,
                       const FramePtr& earlier, const Checkpoint& checkpoint) {
    const Frame& slowest = *std::ranges::min(members, {}, &Frame::tick);
    const auto combine = [&](const std::vector<Snapshot>& states) {
        return combinedSnapshot(states, std::get<CombinationOptions>(spec.options).rule,
                                slowest.data->classFrequencies());
    };
    std::vector<Snapshot> newest;
    std::ranges::transform(members, std::back_inserter(newest), &Frame::snapshot);
    Frame frame{spec, slowest.data, slowest.tick, combine(newest)};
    if (slowest.historyTruth &&
        std::ranges::count(members, slowest.historyTruth, &Frame::historyTruth) == std::ssize(members)) {
        frame.historyTruth = slowest.historyTruth;
        if (earlier && earlier->spec == spec && earlier->historyTruth == frame.historyTruth) {
            std::ranges::copy_if(earlier->history, std::back_inserter(frame.history),
                                 [&frame](const LearningPoint& point) { return point.tick <= frame.tick; });
        }
        const HistoryJudge judge(*frame.historyTruth, spec);
        for (int tick = frame.history.empty() ? 0 : frame.history.back().tick + 1; tick <= frame.tick;
             ++tick) {
            checkpoint(static_cast<double>(tick) / (frame.tick + 1));
            if (const std::vector<Snapshot> states = statesAt(tick, members); !states.empty()) {
                frame.history.push_back(judge.pointFor(tick, combine(states).model, *frame.data));
            } else if (!frame.history.empty()) {
                frame.history.back()
                    .model.reset();  // It does not stand for the ticks that are missing after it
            }
        }
    }
    return std::make_shared<const Frame>(std::move(frame));
}

void fillFrame(const Experiment& experiment, int network, std::vector<FramePtr>& frames,
               const std::function<FramePtr(int)>& train, const std::vector<FramePtr>& earlier) {
    if (frames[network]) {
        return;
    }
    std::vector<FramePtr> members;
    for (const int member : memberPlaces(experiment, network)) {
        fillFrame(experiment, member, frames, train, earlier);
        members.push_back(frames[member]);
    }
    frames[network] = members.empty() ? train(network)
                                      : combinedFrame(trainingSpec(experiment, network), members,
                                                      earlier.empty() ? nullptr : earlier[network]);
}

std::vector<FramePtr> trainNetworks(const Experiment& experiment, const TruthPtr& historyTruth,
                                    const Checkpoint& checkpoint, int tick) {
    const auto data = std::make_shared<SharedData>(dataSpec(experiment));
    const auto count = static_cast<int>(experiment.networks.size());
    std::vector<FramePtr> frames(count);
    const auto train = [&](int network) {
        return TrainingRun(trainingSpec(experiment, network), data)
            .frameAt(tick, historyTruth, [&](double done) { checkpoint((network + done) / count); });
    };
    for (int network = 0; network < count; ++network) {
        fillFrame(experiment, network, frames, train);
    }
    return frames;
}

}  // namespace plab
