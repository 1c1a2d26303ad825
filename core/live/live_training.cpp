#include "core/live/live_training.h"

namespace plab {

void LiveTraining::request(const Experiment& experiment, int tick,
                           const std::shared_ptr<SharedTruth>& historyTruth) {
    if (DataSpec spec = dataSpec(experiment); !data_ || data_->spec() != spec) {
        data_ = std::make_shared<SharedData>(std::move(spec));
    }
    std::vector<TrainingRequest> requests;
    members_.clear();
    for (int i = 0; const NetworkSpec& network : experiment.networks) {
        members_.push_back(isDerived(network) ? memberPlaces(experiment, i) : std::vector<int>());
        requests.push_back({network.name, trainingSpec(experiment, i++), tick, historyTruth, rehearsal_});
    }

    // A network keeps its worker through an edit (same name) and through a renaming (same spec).
    std::vector<NetworkWorker*> unclaimed =
        std::exchange(workers_, std::vector<NetworkWorker*>(requests.size()));
    const auto claimBy = [&](auto member) {
        for (std::size_t i = 0; i < requests.size(); ++i) {
            const auto found = std::ranges::find_if(unclaimed, [&](const NetworkWorker* worker) {
                const std::optional<TrainingRequest>& old = worker->wanted();
                return old && (*old).*member == requests[i].*member;
            });
            if (workers_[i] == nullptr && found != unclaimed.end()) {
                workers_[i] = *found;
                unclaimed.erase(found);
            }
        }
    };
    claimBy(&TrainingRequest::name);
    claimBy(&TrainingRequest::spec);
    std::ranges::for_each(unclaimed, &NetworkWorker::release);

    for (std::size_t i = 0; i < requests.size(); ++i) {
        if (workers_[i] == nullptr) {
            workers_[i] = freeWorker();
        }
        workers_[i]->request(std::move(requests[i]), data_);
    }
    feedCombinations();
}

void LiveTraining::feedCombinations() {
    for (std::size_t i = 0; i < workers_.size(); ++i) {
        std::vector<NetworkState> members;
        for (const int member : members_[i]) {
            members.push_back(workers_[member]->state());
        }
        if (!members.empty()) {
            workers_[i]->combine(members);
        }
    }
}

void LiveTraining::clear() {
    std::ranges::for_each(workers_, &NetworkWorker::release);
    workers_.clear();
}

bool LiveTraining::poll() {
    const bool hasChanged = std::ranges::count_if(workers_, &NetworkWorker::poll) > 0;
    feedCombinations();
    return hasChanged;
}

std::vector<NetworkState> LiveTraining::states() const {
    std::vector<NetworkState> states;
    std::ranges::transform(workers_, std::back_inserter(states), &NetworkWorker::state);
    return states;
}

bool LiveTraining::busy() const {
    return std::ranges::any_of(workers_, &NetworkWorker::busy);
}

NetworkWorker* LiveTraining::freeWorker() {
    const auto found = std::ranges::find_if(pool_, [](const auto& worker) { return !worker->wanted(); });
    return (found != pool_.end() ? *found : pool_.emplace_back(std::make_unique<NetworkWorker>(factory_)))
        .get();
}

}  // namespace plab
