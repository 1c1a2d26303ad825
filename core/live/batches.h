#pragma once

#include "core/live/draws.h"
#include "core/live/ordered_pool.h"
#include "core/plots/context/subject.h"
#include "core/sweeps/sweep.h"

// Many trainings on a pool. Each blocks its caller, and calls `publish` a few times a second with what is
// done.

namespace plab {

/// Trains the plotted networks, a few repeats of every cell at a time so that the whole plot appears early.

SweepResultsPtr computeSweep(const SweepPlan& plan, int threads,
                             const ProgressCallback& onProgress = neverCancel,
                             const std::function<void(SweepResultsPtr)>& publish = {});

PinnedCurvesPtr computePin(const Pin& pin, const ProgressCallback& onProgress = neverCancel);

/// The work with its networks at a tick, its draws and its pins, but no sweep.
FigureSubject finishedSubject(const DocumentContents& contents, bool withHistory = false,
                              const ProgressCallback& onProgress = neverCancel, int tick = lastTick);

}  // namespace plab
