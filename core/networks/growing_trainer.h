#pragma once

#include "core/networks/trainer.h"

#include <functional>

namespace plab {

using Fitter = std::function<ModelPtr(const TrainingSetPtr& data, const ProgressCallback& onProgress)>;

/// Makes a trainer for a classifier that is fitted in one go. Along the timeline it is fitted to ever more of
/// the samples.
std::unique_ptr<Trainer> onGrowingSubsets(TrainingSetPtr data, Fitter fit);

/// Estimates the memory of such a proportion, and of one more copy of its inputs.
inline double growingSubsetBytes(double samples, double inputs) {
    return samples * (24 * inputs + 17);
}

}  // namespace plab
