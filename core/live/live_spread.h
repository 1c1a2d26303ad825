#pragma once

#include "core/live/draws.h"
#include "core/live/worker.h"
#include "core/runs/shared_data.h"

#include <atomic>
#include <optional>

namespace plab {

/// Keeps the repeated draws of an experiment filling in, in the background.
class LiveSpread {
public:
    /// Starts again only if an output could change. During a drag the draws go unscored, and those in hand
    /// are finished before the next begin.
    void request(const Experiment& experiment, const PlaneChoice& plane,
                 const std::shared_ptr<SharedTruth>& truth, bool isDragged);
    void clear();
    /// Returns true if `spread` has changed.
    bool poll();

    /// Returns null with a single draw. It may be of an earlier experiment.
    const SpreadPtr& spread() const { return spread_; }
    bool isStale() const { return spread_ && !isCurrent_; }
    /// Whether the first draws of the last request are still to come.
    bool isAwaited() const { return !isCurrent_ && busy(); }
    bool busy() const { return worker_.busy(); }

private:
    SpreadPtr compute(const Experiment& experiment, const PlaneChoice& plane, DrawOptions options,
                      int request, const ProgressCallback& onProgress);

    std::optional<SpreadSpec> wanted_;
    DrawScores scores_ = DrawScores::Include;
    SpreadPtr spread_;
    bool isCurrent_ = false;
    std::atomic<int> requests_ = 0;
    DrawStore store_;  ///< Used by the worker's thread only
    Worker<SpreadPtr> worker_;
};

}  // namespace plab
