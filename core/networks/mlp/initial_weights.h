#pragma once

#include "core/base/random.h"
#include "core/networks/mlp/mlp_shape.h"
#include "core/problem/training_set.h"

namespace plab {

Vector initialWeights(const MlpShape& shape, const MlpOptions& options, const TrainingSet& data, Seed seed);

}  // namespace plab
