#pragma once

#include <map>

#include "core/analysis/truth.h"
#include "core/experiment/training_spec.h"
#include "core/networks/timeline.h"
#include "core/networks/trainer.h"
#include "core/runs/shared_data.h"

namespace plab {

/// How a network stood at one tick.
struct LearningPoint {
    int tick = 0;
    double trainingCost = 0;  ///< Squared error (eq. 2.2) on the training set
    double expectedCost = 0;  ///< The same on new data
    double distance = 0;      ///< From the truth, if it is known
    double error = 0;         ///< Of the largest output
    ModelPtr model;  ///< For combinations to use. Null once the run has used up its memory for models.
};

/// Squared error on the training set, or on 4,000 evenly spaced patterns of a larger one.
double trainingCostOf(const Model& model, const TrainingSet& data);

/// A network at one tick of the timeline. Immutable once made.
struct Frame {
    TrainingSpec spec;
    TrainingSetPtr data;
    int tick = 0;
    Snapshot snapshot;
    /// Every new state up to the tick, if a history was asked for, and the truth that it was scored against.
    std::vector<LearningPoint> history;
    TruthPtr historyTruth;
};

using FramePtr = std::shared_ptr<const Frame>;
using TrainerFactory = std::function<std::unique_ptr<Trainer>(const TrainingSpec&, TrainingSetPtr)>;

std::unique_ptr<Trainer> trainerFor(const TrainingSpec& spec, TrainingSetPtr data);

/// The one training path of the window, the command line and the tests. It gives the state at any
/// tick, in any order: from memory if it has been there, and otherwise by training, from the start
/// if need be. One thread at a time may use it.
class TrainingRun {
public:
    TrainingRun(TrainingSpec spec, std::shared_ptr<SharedData> data, TrainerFactory factory = trainerFor);

    /// With `historyTruth`, the frame carries its history.
    FramePtr frameAt(int tick, const TruthPtr& historyTruth = {}, const Checkpoint& checkpoint = neverCancel);

private:
    Trainer& trainer(const Checkpoint& checkpoint);
    Snapshot snapshotAt(std::int64_t steps, const Checkpoint& checkpoint);
    std::vector<LearningPoint> historyTo(int tick, const TruthPtr& truth, const Checkpoint& checkpoint);

    TrainingSpec spec_;
    std::shared_ptr<SharedData> data_;
    TrainerFactory factory_;
    std::unique_ptr<Trainer> trainer_;
    std::int64_t trainerSteps_ = 0;
    std::map<std::int64_t, Snapshot> snapshots_;  ///< By steps done
    Index keptParameters_ = 0;
    std::map<int, LearningPoint> learning_;  ///< By tick
    TruthPtr learningTruth_;
};

/// A combination's frame, from its members' own, at the earliest of their ticks. It has a history if they all
/// have. `earlier` may be a frame whose history need not be computed again.
FramePtr combinedFrame(const TrainingSpec& spec, const std::vector<FramePtr>& members,
                       const FramePtr& earlier = {}, const Checkpoint& checkpoint = neverCancel);

/// Gives a network its frame if it has none, and before it, any members that it has. `train` is asked for
/// those that are not combinations.
void fillFrame(const Experiment& experiment, int network, std::vector<FramePtr>& frames,
               const std::function<FramePtr(int)>& train, const std::vector<FramePtr>& earlier = {});

/// Trains every network of an experiment up to a tick, on this thread.
std::vector<FramePtr> trainNetworks(const Experiment& experiment, const TruthPtr& historyTruth = {},
                                    const Checkpoint& checkpoint = neverCancel, int tick = lastTick);

}  // namespace plab
