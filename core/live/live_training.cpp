#include "core/live/live_training.h"

namespace plab {

void LiveTraining::request(const Experiment& experiment, int tick,
                           const std::shared_ptr<SharedTruth>& historyTruth) {
    if (DataSpec spec = dataSpec(experiment); !data_ || data_->spec() != spec) {
        data_ = std::make_shared<SharedData>(std::move(spec));
    }
    std::vector<LaneRequest> requests;
    members_.clear();
    for (int i = 0; const NetworkSpec& network : experiment.networks) {
        members_.push_back(memberPlaces(experiment, i));
        requests.push_back({network.name, trainingSpec(experiment, i++), tick, historyTruth});
    }

    // A network keeps its lane through an edit (same name) and through a renaming (same spec).
    std::vector<NetworkLane*> unclaimed = std::exchange(lanes_, std::vector<NetworkLane*>(requests.size()));
    const auto claimBy = [&](auto member) {
        for (std::size_t i = 0; i < requests.size(); ++i) {
            const auto found = std::ranges::find_if(unclaimed, [&](const NetworkLane* lane) {
                const std::optional<LaneRequest>& old = lane->wanted();
                return old && (*old).*member == requests[i].*member;
            });
            if (lanes_[i] == nullptr && found != unclaimed.end()) {
                lanes_[i] = *found;
                unclaimed.erase(found);
            }
        }
    };
    claimBy(&LaneRequest::name);
    claimBy(&LaneRequest::spec);
    std::ranges::for_each(unclaimed, &NetworkLane::release);

    for (std::size_t i = 0; i < requests.size(); ++i) {
        lanes_[i] = lanes_[i] != nullptr ? lanes_[i] : freeLane();
        lanes_[i]->request(std::move(requests[i]), data_);
    }
    feedCombinations();
}

void LiveTraining::feedCombinations() {
    for (std::size_t i = 0; i < lanes_.size(); ++i) {
        std::vector<NetworkState> members;
        for (const int member : members_[i]) {
            members.push_back(lanes_[member]->state());
        }
        if (!members.empty()) {
            lanes_[i]->combine(members);
        }
    }
}

void LiveTraining::clear() {
    std::ranges::for_each(lanes_, &NetworkLane::release);
    lanes_.clear();
}

bool LiveTraining::poll() {
    const bool hasChanged = std::ranges::count_if(lanes_, &NetworkLane::poll) > 0;
    feedCombinations();
    return hasChanged;
}

std::vector<NetworkState> LiveTraining::states() const {
    std::vector<NetworkState> states;
    std::ranges::transform(lanes_, std::back_inserter(states), &NetworkLane::state);
    return states;
}

bool LiveTraining::busy() const {
    return std::ranges::any_of(lanes_, &NetworkLane::busy);
}

NetworkLane* LiveTraining::freeLane() {
    const auto found = std::ranges::find_if(pool_, [](const auto& lane) { return !lane->wanted(); });
    return (found != pool_.end() ? *found : pool_.emplace_back(std::make_unique<NetworkLane>(factory_)))
        .get();
}

}  // namespace plab
