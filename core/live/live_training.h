#pragma once

#include "core/live/network_worker.h"

namespace plab {

/// Keeps every network of an experiment at one tick of the timeline. It never waits for training.
class LiveTraining {
public:
    explicit LiveTraining(TrainerFactory factory = trainerFor) : factory_(std::move(factory)) {}

    /// Retrains only the networks whose spec has changed.
    void request(const Experiment& experiment, int tick, const std::shared_ptr<SharedTruth>& historyTruth);
    Rehearsal& rehearsal() { return *rehearsal_; }
    /// Forgets every network, so that the curves of one document never show under another.
    void clear();
    /// Returns true if `states` has changed.
    bool poll();

    std::vector<NetworkState> states() const;
    bool busy() const;

private:
    NetworkWorker* freeWorker();
    void feedCombinations();

    TrainerFactory factory_;
    std::shared_ptr<SharedData> data_;
    std::shared_ptr<Rehearsal> rehearsal_ = std::make_shared<Rehearsal>();
    std::vector<std::unique_ptr<NetworkWorker>>
        pool_;                               ///< Never shrinks, since ending a thread means waiting
    std::vector<NetworkWorker*> workers_;    ///< In the order of the experiment's networks
    std::vector<std::vector<int>> members_;  ///< Of each of those
};

}  // namespace plab
