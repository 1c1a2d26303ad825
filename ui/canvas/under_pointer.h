#pragma once

#include "core/experiment/source/source.h"
#include "ui/render/layout/figure_layout.h"
#include "ui/state/selection.h"

namespace plab {

// What lies under the pointer in a figure, other than its handles.

/// The input whose axis has its ticks or its title at a point.
std::optional<int> inputAt(QPointF point, const Figure& figure, const FigureLayout& frames);

/// Whose curve is under a point, by its series. The thin lines of networks come before the wide ones under
/// them.
Selection::Entry ownerAt(QPointF point, const Panel& panel, const PanelFrame& frame,
                         const Experiment& experiment);

/// Returns null if none is near enough.
const Target* nearestTarget(QPointF point, const Panel& panel, const PanelFrame& frame);

const Inset* insetAt(QPointF point, const Panel& panel, const PanelFrame& frame);

/// Describes the unit or the link at a point, or returns nothing if there is neither.
std::string descriptionAt(QPointF point, const Panel& panel, const PanelFrame& frame);

/// A plot or a thumbnail on which a drag moves the probe.
struct ProbePad {
    static std::optional<ProbePad> at(QPointF point, const Panel& panel, const PanelFrame& frame);

    /// Returns the probe as the view keeps it.
    std::vector<double> probeAt(QPointF point, const InputSpace& space) const;

    PanelFrame frame;
    bool overPlane = false;
};

}  // namespace plab
