#pragma once

#include "core/base/setting.h"
#include "core/networks/family.h"
#include "core/networks/growing_trainer.h"

namespace plab {

enum class Covariance : std::uint8_t { Full, Shared, Diagonal };

/// One Gaussian for each class, by maximum likelihood.
struct GaussianOptions {
    Covariance covariance = Covariance::Full;

    bool operator==(const GaussianOptions&) const = default;

    static constexpr FamilyName name{"gaussian", "Gaussian", "QDA, LDA or naive Bayes"};

    std::unique_ptr<Trainer> makeTrainer(TrainingSetPtr data, Seed seed) const;
    double trainerBytes(const TrainingSizes& sizes) const {
        return growingSubsetBytes(sizes.samples, sizes.inputs) + 1.5 * modelBytes(sizes);
    }
    double modelBytes(const TrainingSizes& sizes) const {
        return 16 * sizes.outputs * sizes.inputs * (covariance == Covariance::Diagonal ? 1 : sizes.inputs);
    }

    static Settings<GaussianOptions> settings() {
        return {bindSetting(
            &GaussianOptions::covariance,
            {.key = "covariance",
             .label = "Covariance",
             .help = "Each class's own, one for all classes, or each class's own without correlations.",
             .choices = {{"full", "Full (QDA)"},
                         {"shared", "Shared (LDA)"},
                         {"diagonal", "Diagonal (naive Bayes)"}},
             .prominent = true})};
    }
};

}  // namespace plab
