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
struct TrainedNetwork {
    TrainingSpec spec;
    TrainingSetPtr data;
    int tick = 0;
    Snapshot snapshot;
    /// Every new state up to the tick, if a history was asked for, and the truth that it was scored against.
    std::vector<LearningPoint> history;
    TruthPtr historyTruth;

    /// Those that its outputs hold.
    const Vector& priors() const { return snapshot.priors.size() > 0 ? snapshot.priors : data->priors; }
};

using TrainedNetworkPtr = std::shared_ptr<const TrainedNetwork>;
using TrainerFactory = std::function<std::unique_ptr<Trainer>(const TrainingSpec&, TrainingSetPtr)>;

std::unique_ptr<Trainer> trainerFor(const TrainingSpec& spec, TrainingSetPtr data);

/// How many such trainings, on sets of this size, go side by side.
int lanesFor(const TrainingSpec& spec, Index samples);

/// The one training path of the window, the command line and the tests. It gives the state at any
/// tick, in any order: from memory if it has been there, and otherwise by training, from the start
/// if need be. One thread at a time may use it.
class TrainingRun {
public:
    TrainingRun(TrainingSpec spec, std::shared_ptr<SharedData> data, TrainerFactory factory = trainerFor);

    /// With `historyTruth`, the result carries its history.
    TrainedNetworkPtr trainedAt(int tick, const TruthPtr& historyTruth = {},
                                const ProgressCallback& onProgress = neverCancel);

private:
    Trainer& trainer(const ProgressCallback& onProgress);
    Snapshot snapshotAt(std::int64_t steps, const ProgressCallback& onProgress);
    std::vector<LearningPoint> historyTo(int tick, const TruthPtr& truth, const ProgressCallback& onProgress);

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

using Derivation = std::function<Snapshot(const std::vector<Snapshot>& members)>;

/// Returns what makes a derived network of its members. `trainingSet` is called only if more than its priors
/// is needed.
Derivation derivationOf(const TrainingSpec& spec, const Vector& priors,
                        std::function<TrainingSetPtr()> trainingSet);

/// Makes such a network of its trained members, at the earliest of their ticks. It has a history if they all
/// have. `earlier` may be a result whose history need not be computed again.
TrainedNetworkPtr combinedNetwork(const TrainingSpec& spec, const std::vector<TrainedNetworkPtr>& members,
                                  const TrainedNetworkPtr& earlier = {},
                                  const ProgressCallback& onProgress = neverCancel);

/// Trains a network unless it is trained, and before it, any members that it has. `train` is asked for
/// those that are not derived from others.
void trainWithMembers(const Experiment& experiment, int network,
                      std::vector<TrainedNetworkPtr>& trainedNetworks,
                      const std::function<TrainedNetworkPtr(int)>& train,
                      const std::vector<TrainedNetworkPtr>& earlier = {});

/// Trains every network of an experiment up to a tick, on this thread.
std::vector<TrainedNetworkPtr> trainNetworks(const Experiment& experiment, const TruthPtr& historyTruth = {},
                                             const ProgressCallback& onProgress = neverCancel,
                                             int tick = lastTick);

}  // namespace plab
