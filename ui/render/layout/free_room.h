#pragma once

#include "ui/render/layout/panel_frame.h"

namespace plab {

/// Where a plot's curves run and its texts lie, so that more text can keep off them.
class FreeRoom {
public:
    FreeRoom(const Panel& panel, const PanelFrame& frame) : panel_(panel), frame_(frame) {}

    /// How much of the curves a box would cover; 0 for nothing.
    int covered(const QRectF& box);
    /// How much a class's name in this box would seem to be another's, or nobody's; 0 for not at all.
    int misleads(const QRectF& box, int colour);
    bool isTaken(const QRectF& box) const;
    /// Returns where on the plot a legend of this size covers least of the curves.
    QRectF clearestPlace(QSizeF size);
    void take(const QRectF& box) { taken_.push_back(box); }

private:
    QPoint cellAt(QPointF point) const;
    void traceCurves();

    const Panel& panel_;
    const PanelFrame& frame_;
    QSize size_;
    std::vector<bool> hasCurve_;            ///< Row by row; empty until it is needed
    std::vector<std::uint32_t> classesAt_;  ///< The same, with a bit for each colour of a class
    std::uint32_t classes_ = 0;             ///< Anywhere
    std::vector<QRectF> taken_;
};

/// Adds the panel's labels to the frame's texts.
void placeLabels(const Panel& panel, FreeRoom& room, PanelFrame& frame);

}  // namespace plab
