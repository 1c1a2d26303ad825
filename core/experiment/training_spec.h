#pragma once

#include "core/experiment/experiment.h"
#include "core/problem/data_spec.h"

namespace plab {

/// Exactly what decides one network's training. Only a spec that compares unequal retrains.
struct TrainingSpec {
    DataSpec data;
    NetworkOptions options;
    Seed weights;
    bool operator==(const TrainingSpec&) const = default;
};

DataSpec dataSpec(const Experiment& experiment);
TrainingSpec trainingSpec(const Experiment& experiment, int network);

}  // namespace plab
