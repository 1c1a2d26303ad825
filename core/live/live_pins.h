#pragma once

#include "core/live/worker.h"
#include "core/runs/pin.h"

namespace plab {

/// Computes the curves of pins in the background, and remembers those of the last few.
class LivePins {
public:
    void request(std::vector<Pin> pins);
    /// Computes them all again, since a script has changed.
    void forget() {
        known_.clear();
        computeNext();
    }
    /// Spares the training of a pin whose curves are at hand.
    void remember(PinnedCurvesPtr curves);
    /// Returns true if `curves` has changed.
    bool poll();

    /// Returns them in the order of the request, with null for one that is not ready.
    std::vector<PinnedCurvesPtr> curves() const;
    bool busy() const { return worker_.busy(); }

private:
    PinnedCurvesPtr find(const Pin& pin) const;
    void computeNext();

    std::vector<Pin> wanted_;
    std::vector<PinnedCurvesPtr> known_;
    Worker<PinnedCurvesPtr> worker_;
};

}  // namespace plab
