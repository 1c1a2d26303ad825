#pragma once

#include "ui/render/free_room.h"

namespace plab {

// A panel's title, its note and its legend.

/// What stands above a plot, laid out from y = 0 down.
struct Header {
    std::vector<PlacedText> texts;
    std::vector<QRectF> samples;
    int lines = 0;

    double height(const Panel& panel) const;
    void addTo(PanelFrame& frame, double top) const;
};

/// `titles` are those of the figure, from which this one has to differ.
Header layOutHeader(const Panel& panel, Interval across, const QStringList& titles, bool hasLegend);

/// Of a legend in one column, no wider than `mostWidth`.
QSizeF legendColumnSize(const Panel& panel, double mostWidth);
void placeLegendColumn(const Panel& panel, const QRectF& box, PanelFrame& frame);
/// Where on the plot such a column covers least of the curves.
QRectF placeOnPlot(QSizeF size, const QRectF& area, FreeRoom& room);

}  // namespace plab
