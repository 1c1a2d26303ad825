#pragma once

#include "ui/render/layout/figure_layout.h"
#include "ui/render/layout/panel_rect.h"

#include <qcustomplot.h>

#include <memory>
#include <vector>

namespace plab {

/// A figure as a QCustomPlot that is never shown: a grid of rows, each a grid of panels.
class PlotBoard : public QCustomPlot {
public:
    PlotBoard();

    /// Call this on the window's thread. The figure must last until it has been painted.
    FigureLayout layOut(const Figure& figure, QSizeF size, Colours colours);
    /// Any one thread may call this.
    void paint(QCPPainter& painter, LineDrawer drawLine, const TextDrawer& drawText);

protected:
    /// Painting would otherwise repeat the layout.
    void updateLayout() override {}

private:
    struct Row {
        QCPLayoutGrid* grid;
        std::vector<PanelRect*> rects;
    };

    void makeRows(const std::vector<std::size_t>& lengths, bool hasSide);
    void arrange(const Figure& figure, Colours colours, LegendPlace place);
    void shareOutRoom();

    std::vector<Row> rows_;  ///< All that they point to belongs to the plot
    std::vector<PanelRect*> rects_;
    std::vector<std::size_t> lengths_;
    QCPLayoutGrid* stack_ = nullptr;  ///< Of the rows
    PanelRect* side_ = nullptr;       ///< If a panel spans them
    std::vector<std::unique_ptr<QCPMarginGroup>> groups_;
    LineDrawer drawLine_;
};

}  // namespace plab
