#pragma once

#include <map>

#include "core/runs/scene.h"

namespace plab {

/// Lets networks that tune themselves follow a drag. Each keeps what it last chose until the hand lets go.
class KeptTunings {
public:
    /// Notes what the networks have chosen for themselves. Call it before each request outside a drag, and
    /// the first within one.
    void remember(const Experiment& experiment, const std::vector<NetworkState>& networks) {
        std::erase_if(chosen_, [&experiment](const auto& entry) {
            return !findNamed(experiment.networks, entry.first);
        });
        for (std::size_t i = 0; i < std::min(networks.size(), experiment.networks.size()); ++i) {
            if (networks[i].isCurrent() && networks[i].trained->snapshot.tuning) {
                chosen_[experiment.networks[i].name] = networks[i].trained;
            }
        }
    }

    void forget() { chosen_.clear(); }

    /// Returns the experiment to train during a drag. A network that the drag has not touched stays as it is.
    Experiment duringDrag(const Experiment& experiment) const {
        Experiment kept = experiment;
        for (int i = 0; i < std::ssize(kept.networks); ++i) {
            NetworkOptions& options = kept.networks[i].options;
            const auto found = chosen_.find(kept.networks[i].name);
            if (found != chosen_.end() && found->second->spec != trainingSpec(experiment, i)) {
                familyOf(options).keepTuning(options, found->second->snapshot.tuning.value());
            }
        }
        return kept;
    }

private:
    std::map<std::string, TrainedNetworkPtr> chosen_;
};

}  // namespace plab
