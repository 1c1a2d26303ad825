#pragma once

#include "core/experiment/source/source.h"
#include "ui/render/layout/figure_layout.h"

namespace plab {

// What lies under the pointer in a network's diagram, and in the plots beside it.

/// In pixels.
double distanceToCurve(QPointF point, const Curve& curve, const PanelFrame& frame);

const Inset* insetAt(QPointF point, const Panel& panel, const PanelFrame& frame);

/// Of the unit or the link at a point; empty if there is neither.
std::string descriptionAt(QPointF point, const Panel& panel, const PanelFrame& frame);

/// A plot or a thumbnail on which a drag moves the probe.
struct ProbePad {
    static std::optional<ProbePad> at(QPointF point, const Panel& panel, const PanelFrame& frame);

    /// As the view keeps it.
    std::vector<double> probeAt(QPointF point, const InputSpace& space) const;

    PanelFrame frame;
    bool overPlane = false;
};

}  // namespace plab
