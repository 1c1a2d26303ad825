#pragma once

#include "core/live/worker.h"
#include "core/runs/spread.h"

namespace plab {

/// Keeps the repeated draws of an experiment filling in, in the background.
class LiveSpread {
public:
    /// Starts again only if an output could change.
    void request(const Experiment& experiment, const PlaneChoice& plane);
    void clear();
    /// True if `spread` has changed.
    bool poll();

    /// Null with a single draw. It may be of an earlier experiment.
    const SpreadPtr& spread() const { return spread_; }
    bool isStale() const { return spread_ && spread_->spec != wanted_; }
    bool busy() const { return worker_.busy(); }

private:
    std::optional<SpreadSpec> wanted_;
    SpreadPtr spread_;
    Worker<SpreadPtr> worker_;
};

}  // namespace plab
