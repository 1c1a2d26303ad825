#pragma once

#include "core/base/setting.h"
#include "core/networks/family.h"
#include "core/networks/growing_trainer.h"

namespace plab {

/// Takes the inputs for independent within each class: a bit where an input is only ever 0 or 1, and
/// otherwise a Gaussian.
struct NaiveBayesOptions {
    bool sharesVariances = false;

    bool operator==(const NaiveBayesOptions&) const = default;

    static constexpr FamilyName name{"naive-bayes", "Naive Bayes", "Independent bits or Gaussians"};
    std::unique_ptr<Trainer> makeTrainer(TrainingSetPtr data, Seed seed) const;
    double trainerBytes(const TrainingSizes& sizes) const {
        return growingSubsetBytes(sizes.samples, sizes.inputs);
    }

    static Settings<NaiveBayesOptions> settings() {
        return {
            bindSetting(&NaiveBayesOptions::sharesVariances,
                        {.key = "shared_variances",
                         .label = "Same widths",
                         .help = "Each input has one variance for all classes, which makes the rule linear.",
                         .prominent = true})};
    }
};

}  // namespace plab
