#pragma once

#include "core/networks/family.h"

namespace plab {

/// The mean output of many networks like another, each from its own initial weights.
struct EnsembleOptions {
    std::vector<std::string> of;  ///< That network's name alone
    int members = 10;
    bool resample = true;

    bool operator==(const EnsembleOptions&) const = default;

    static constexpr FamilyName name{"ensemble", "Ensemble", "The mean of many networks like another", true};

    static constexpr Wrapping wrapping{.mostMembers = 1, .hasSpread = true};

    std::unique_ptr<Trainer> trainCopies(CopyTrainer copier, TrainingSetPtr data, Seed weights) const;
    int copyCount() const { return members; }

    static Settings<EnsembleOptions> settings() {
        return {bindSetting(&EnsembleOptions::members,
                            {.key = "members",
                             .label = "Members",
                             .help = "How many networks are averaged. The timeline adds them one by one.",
                             .allowed = {2, 100},
                             .slider = Slider::Logarithmic,
                             .usual = {2, 100},
                             .prominent = true}),
                bindSetting(&EnsembleOptions::resample,
                            {.key = "resample",
                             .label = "A bootstrap sample for each",
                             .help = "Each member is trained on samples drawn from the training set with "
                                     "replacement, which is bagging.",
                             .prominent = true})};
    }
};

}  // namespace plab
