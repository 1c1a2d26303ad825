#pragma once

#include "core/experiment/scene.h"
#include "core/figures/figure.h"
#include "core/figures/framing.h"
#include "core/io/pictures.h"

namespace plab {

/// A file that is waiting to be written: a figure, or if it has no panels, text.
struct PendingFile {
    std::string name;
    Figure figure;
    std::string text;
};

struct FigureSetOptions {
    std::string format = "png";
    Carried carried = Carried::Settings;
};

/// The figure of a plot, with its experiment inside if that is wanted.
Figure exportedFigure(const std::string& plot, const Scene& scene, const Framing& framing, Carried carried);

/// Every plot that has something to show, the scores as CSV, and the document. The scene needs its history.
std::vector<PendingFile> everyPlot(const Scene& scene, const Framing& framing,
                                   const FigureSetOptions& options, const Checkpoint& checkpoint);

/// The view's plot at `count` evenly spaced ticks from the first to the last, on axes that hold still.
std::vector<PendingFile> timelineFrames(const Experiment& experiment, const Framing& framing, int count,
                                        const FigureSetOptions& options, const Checkpoint& checkpoint);

}  // namespace plab
