#pragma once

#include "core/networks/family.h"
#include "core/networks/growing_trainer.h"

namespace plab {

/// Least squares on the targets, with a constant term: the linear function that is nearest the posteriors.
struct LinearOptions {
    bool operator==(const LinearOptions&) const = default;

    static constexpr FamilyName name{"linear", "Linear", "Least squares on the targets"};
    static Settings<LinearOptions> settings() { return {}; }
    std::unique_ptr<Trainer> makeTrainer(TrainingSetPtr data, Seed seed) const;
    double trainerBytes(const TrainingSizes& sizes) const {
        return growingSubsetBytes(sizes.samples, sizes.inputs);
    }
};

}  // namespace plab
