#pragma once

#include "core/figure/figure.h"
#include "ui/render/layout/panel_frame.h"

#include <qcustomplot.h>

namespace plab {

/// The entries of a legend, shortened to fit, and the grid that they fill row by row.
struct LegendPlan {
    QStringList entries;
    int columns = 1;
    bool isCutShort = false;  ///< The last entry only counts those that are left out
    QSize size{0, 0};

    /// Plans the legend in as few lines of this width as the names allow.
    static LegendPlan inLines(const Panel& panel, double width);
    static LegendPlan inColumn(const Panel& panel, double mostWidth);
};

/// Draws the samples of a panel's legend, and gives the frame its texts.
class Legend : public QCPLegend {
public:
    Legend(QCustomPlot* plot, PanelFrame& frame);

    /// The panel must last until it has been drawn.
    void place(const Panel& panel, const LegendPlan& plan, QPoint topLeft, bool hasBox);

protected:
    void draw(QCPPainter* painter) override;

private:
    class Entry;

    PanelFrame& frame_;
    const Panel* panel_ = nullptr;
    std::vector<Entry*> entries_;
    bool hasBox_ = false;
};

}  // namespace plab
