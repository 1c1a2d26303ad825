#pragma once

#include "core/experiment/work.h"
#include "core/plots/context/framing.h"
#include "core/runs/pin.h"
#include "core/sweeps/sweep.h"

namespace plab {

/// All that a figure is computed from: a document, and the results that belong to it.
struct Subject {
    Work work;
    Scene scene;
    Framing framing;
    std::vector<PinnedCurvesPtr> pins;  ///< In the order of the work's; null until computed
    SweepResultsPtr sweep;
    bool isSweepStale = false;  ///< It is of other settings than the work's experiment
    bool isExported = false;    ///< What the figure style hides is left out
};

}  // namespace plab
