#pragma once

#include "core/live/composing.h"
#include "core/live/worker.h"
#include "core/runs/scene.h"

namespace plab {

struct TrainingRequest {
    std::string name;
    TrainingSpec spec;
    int tick = 0;
    std::shared_ptr<SharedTruth> historyTruth;  ///< Null unless a history is wanted
    std::shared_ptr<const Rehearsal> rehearsal;
};

/// Keeps one network, on a thread of its own, at the spec and tick last asked for.
class NetworkWorker {
public:
    explicit NetworkWorker(TrainerFactory factory) : factory_(std::move(factory)) {}

    void request(TrainingRequest wanted, const std::shared_ptr<SharedData>& data);
    /// Gives a combination the states of its members, which other workers train.
    void combine(const std::vector<NetworkState>& members);
    /// Stops work and forgets the network, leaving the thread free for another.
    void release();
    /// Takes in what the thread has finished. True if `state` has changed.
    bool poll();

    const std::optional<TrainingRequest>& wanted() const { return wanted_; }
    NetworkState state() const;
    bool busy() const { return wanted_ && worker_.busy(); }

private:
    /// What came of a job, with the spec that it was for.
    struct Outcome {
        TrainingSpec spec;
        TrainedNetworkPtr trained;
        std::string failure;
    };

    void start(std::function<TrainedNetworkPtr(const ProgressCallback&)> train);
    void checkCurrency() { isCurrent_ = wanted_ && trained_ && trained_->spec == wanted_->spec; }
    bool isSatisfied() const;
    void submit();

    TrainerFactory factory_;
    std::optional<TrainingRequest> wanted_;
    std::shared_ptr<TrainingRun> run_;        ///< Used by the worker's thread only
    std::vector<TrainedNetworkPtr> members_;  ///< That were last combined
    TrainedNetworkPtr trained_;
    bool isCurrent_ = false;  ///< Kept, since comparing specs at every poll is slow for a large problem

    std::string failure_;
    std::optional<double> progress_;
    Clock::time_point lastNews_;

    Worker<Outcome> worker_{Priority::Low};
};

}  // namespace plab
