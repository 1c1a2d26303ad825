#pragma once

#include "core/base/setting.h"
#include "core/networks/family.h"
#include "core/networks/growing_trainer.h"

namespace plab {

/// Each class's likelihood as the mean of Gaussian kernels on its samples (Parzen, 1962).
struct ParzenOptions {
    std::optional<double> bandwidth;  ///< Empty for Scott's rule

    bool operator==(const ParzenOptions&) const = default;

    static constexpr FamilyName name{"parzen", "Parzen", "A kernel on every sample"};

    std::unique_ptr<Trainer> makeTrainer(TrainingSetPtr data, Seed seed) const;
    double trainerBytes(const TrainingSizes& sizes) const {
        return growingSubsetBytes(sizes.samples, sizes.inputs);
    }

    double modelBytes(const TrainingSizes& sizes) const {
        constexpr double mostKernels = 32'000;
        return 8 * (sizes.inputs + 1) * std::min(sizes.samples, mostKernels);
    }

    static Settings<ParzenOptions> settings() {
        return {bindSetting(&ParzenOptions::bandwidth,
                            {.key = "bandwidth",
                             .label = "Bandwidth",
                             .help = "The width of each sample's kernel, in standard deviations of the "
                                     "inputs. Type auto for Scott's rule.",
                             .allowed = {1e-6, 1e6},
                             .slider = Slider::Logarithmic,
                             .usual = {0.005, 3},
                             .prominent = true,
                             .unset = automatic})};
    }
};

}  // namespace plab
