#pragma once

#include "core/experiment/sweep.h"
#include "core/live/ordered_pool.h"

// Many trainings on a pool. Each blocks its caller, and calls `publish` a few times a second with what is
// done.

namespace plab {

SpreadPtr computeSpread(const Experiment& experiment, int threads, const Checkpoint& checkpoint = neverCancel,
                        const std::function<void(SpreadPtr)>& publish = {});

/// Trains the plotted networks, a few repeats of every cell at a time so that the whole plot appears early.
/// If it is cancelled, it publishes what is done before it throws.
SweepResultsPtr computeSweep(const SweepPlan& plan, int threads, const Checkpoint& checkpoint = neverCancel,
                             const std::function<void(SweepResultsPtr)>& publish = {});

}  // namespace plab
