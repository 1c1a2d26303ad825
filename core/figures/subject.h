#pragma once

#include "core/experiment/pin.h"
#include "core/experiment/sweep.h"
#include "core/experiment/work.h"
#include "core/figures/framing.h"

namespace plab {

/// All that a figure is computed from: a document, and the results that belong to it.
struct Subject {
    Work work;
    Scene scene;
    Framing framing;
    std::vector<PinnedCurvesPtr> pins;  ///< In the order of the work's; null until computed
    SweepResultsPtr sweep;
    bool isSweepStale = false;  ///< It is of other settings than the work's experiment
};

}  // namespace plab
