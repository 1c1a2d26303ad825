#pragma once

#include "core/document/document_contents.h"
#include "core/plots/context/framing.h"
#include "core/runs/pin.h"
#include "core/sweeps/sweep.h"

namespace plab {

/// All that a figure is computed from: a document, and the results that belong to it.
struct FigureSubject {
    DocumentContents contents;
    Scene scene;
    Framing framing;
    std::vector<PinnedCurvesPtr> pins;  ///< In the order of the document's; null until computed
    SweepResultsPtr sweep;
    bool isSweepStale = false;  ///< It is of other settings than the document's experiment
    bool isExported = false;    ///< What the figure style hides is left out
};

}  // namespace plab
