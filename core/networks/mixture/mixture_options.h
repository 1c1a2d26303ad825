#pragma once

#include "core/base/limits.h"
#include "core/base/setting.h"
#include "core/networks/family.h"
#include "core/networks/growing_trainer.h"

namespace plab {

/// A mixture of Gaussians with full covariances for each class, by EM.
struct MixtureOptions {
    std::optional<int> components;  ///< Empty to have each class's chosen

    bool operator==(const MixtureOptions&) const = default;

    static constexpr FamilyName name{"mixture", "Gaussian mixture", "Several Gaussians for each class"};

    std::unique_ptr<Trainer> makeTrainer(TrainingSetPtr data, Seed seed) const;
    double trainerBytes(const TrainingSizes& sizes) const {
        return growingSubsetBytes(sizes.samples, sizes.inputs) + 2 * modelBytes(sizes);
    }
    double modelBytes(const TrainingSizes& sizes) const {
        return 16 * components.value_or(4) * sizes.outputs * sizes.inputs * sizes.inputs;
    }

    static Settings<MixtureOptions> settings() {
        return {bindSetting(
            &MixtureOptions::components,
            {.key = "components",
             .label = "Components",
             .help = "Gaussians for each class. Type auto to have the Bayesian information criterion choose.",
             .allowed = {1, limits::components},
             .slider = Slider::Logarithmic,
             .usual = {1, limits::components},
             .prominent = true,
             .unset = automatic})};
    }
};

}  // namespace plab
