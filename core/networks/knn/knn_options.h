#pragma once

#include "core/base/limits.h"
#include "core/base/setting.h"
#include "core/networks/family.h"
#include "core/networks/growing_trainer.h"

namespace plab {

/// Equal votes of the k nearest samples, by Euclidean distance on standardised inputs.
struct KnnOptions {
    std::optional<int> k;  ///< Empty to have it follow the number of samples

    bool operator==(const KnnOptions&) const = default;

    static constexpr FamilyName name{"knn", "k-NN", "k-nearest neighbours"};

    std::unique_ptr<Trainer> makeTrainer(TrainingSetPtr data, Seed seed) const;
    double trainerBytes(const TrainingSizes& sizes) const {
        return growingSubsetBytes(sizes.samples, sizes.inputs) + (28 + 8 * sizes.inputs) * sizes.samples;
    }

    double modelBytes(const TrainingSizes& sizes) const { return trainerBytes(sizes); }

    static Settings<KnnOptions> settings() {
        return {bindSetting(&KnnOptions::k, {.key = "k",
                                             .label = "Neighbours",
                                             .help = "How many of the nearest samples vote. Type auto for a "
                                                     "number that grows with the training set.",
                                             .allowed = {1, limits::samples},
                                             .slider = Slider::Logarithmic,
                                             .usual = {1, 2000},
                                             .prominent = true,
                                             .unset = automatic})};
    }
};

}  // namespace plab
