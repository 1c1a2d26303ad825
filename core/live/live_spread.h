#pragma once

#include "core/experiment/spread.h"
#include "core/live/worker.h"

namespace plab {

/// Keeps the repeated draws of an experiment filling in, in the background.
class LiveSpread {
public:
    /// Starts again only if an output could change.
    void request(const Experiment& experiment);
    void clear();
    /// True if `spread` has changed.
    bool poll();

    /// Null with a single draw. It may be of an earlier experiment.
    const SpreadPtr& spread() const { return spread_; }
    bool busy() const { return wanted_ && worker_.busy(); }

private:
    std::optional<Experiment> wanted_;
    SpreadPtr spread_;
    Worker<SpreadPtr> worker_;
};

}  // namespace plab
