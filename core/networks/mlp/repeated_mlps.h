#pragma once

#include <optional>
#include <span>
#include <vector>

#include "core/base/random.h"
#include "core/networks/mlp/mlp_options.h"
#include "core/networks/trainer.h"

namespace plab {

/// How many MLPs with these options can be trained in the time of about three. 1 if they gain nothing.
int mlpsAtOnce(const MlpOptions& options);

struct MlpRepeat {
    TrainingSetPtr data;
    Seed seed;
};

/// Trains up to `mlpsAtOnce` networks to the end, side by side, on sets of one size and shape. One that
/// diverges gives nothing: its own trainer can tell how and when.
std::vector<std::optional<Snapshot>> trainSideBySide(const MlpOptions& options,
                                                     std::span<const MlpRepeat> repeats,
                                                     const Checkpoint& checkpoint);

}  // namespace plab
