#pragma once

#include "core/base/checkpoint.h"
#include "core/problem/training_set.h"

namespace plab {

/// The maximum-likelihood mean and covariance of each class, in standardised units. Both are empty for a
/// class without samples.
struct ClassMoments {
    ClassMoments(const TrainingSet& data, const Checkpoint& checkpoint);

    std::vector<Vector> means;
    std::vector<Matrix> covariances;
    Matrix pooled;
};

}  // namespace plab
