#pragma once

#include "core/networks/family.h"

namespace plab {

/// The mean output of networks that are drawn from the posterior over another network's weights.
struct BayesianOptions {
    std::vector<std::string> of;  ///< It holds that network's name alone.
    int members = 50;

    bool operator==(const BayesianOptions&) const = default;

    static constexpr FamilyName name{"bayesian", "Bayesian", "Another network, with doubt about its weights",
                                     true};

    static constexpr Wrapping wrapping{.mostMembers = 1, .hasSpread = true, .needsUncertainWeights = true};

    Snapshot derive(const std::vector<Snapshot>& trained, const WrapperData& data) const;

    static Settings<BayesianOptions> settings() {
        return {bindSetting(&BayesianOptions::members,
                            {.key = "members",
                             .label = "Members",
                             .help = "How many sets of weights are drawn from Laplace's approximation of "
                                     "their posterior. More give a smoother band, and need no training.",
                             .allowed = {2, 1000},
                             .slider = Slider::Logarithmic,
                             .usual = {2, 200},
                             .prominent = true})};
    }
};

}  // namespace plab
