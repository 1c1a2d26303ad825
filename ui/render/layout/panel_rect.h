#pragma once

#include "ui/render/layout/axis_layout.h"
#include "ui/render/layout/header_layout.h"
#include "ui/render/layout/legend.h"
#include "ui/render/mark_painter.h"

#include <qcustomplot.h>

#include <memory>

namespace plab {

/// One panel in QCustomPlot's layout. Its margins are those that its texts need.
class PanelRect : public QCPAxisRect {
public:
    /// `drawLine` is whichever the painting at hand uses.
    PanelRect(QCustomPlot* plot, const LineDrawer& drawLine);

    /// Begins a layout. The panel must last until it has been drawn.
    void setPanel(const Panel& panel, Colours colours, bool labelsX, bool isInLastRow);
    /// Plans what stands to the left and right, for the present height.
    void planSides(LegendPlace wanted);
    /// Plans what stands above, for the present width.
    void planHeader(const QStringList& titles);
    /// Puts the panel's legend above the whole figure, and returns the height that it needs there.
    int planFiguresLegend(double width);
    /// Ends a layout: places every text, and sets the axes, the legend and the colour scale.
    void finish();

    const Panel& panel() const { return *panel_; }
    PanelFrame& frame() { return frame_; }
    /// Whether the legend lies on the plot, and covers no curve.
    bool hasClearLegend() const { return hasClearLegend_; }

protected:
    int calculateAutoMargin(QCP::MarginSide side) override;
    void draw(QCPPainter* painter) override;

private:
    void measure();
    /// Gives the axes the ranges that this size allows. Returns the part of it that they fill.
    QSizeF fitRanges(QSizeF room);
    Interval across() const { return {outerRect().left() + 3.0, 1.0 * outerRect().right()}; }
    Interval titleRoom() const { return {outerRect().top() + 4.0, outerRect().bottom() - 3.0}; }
    /// Clear of the y axis's title.
    Interval underArea() const {
        return {std::max(across().low, rect().left() - left_.tickWidth - 6), across().high};
    }
    void showColourScale();

    const Panel* panel_ = nullptr;
    Axis x_;  ///< The panel's, with the ranges that are shown
    Axis y_;
    PanelFrame frame_;
    bool isInLastRow_ = false;
    LeftAxis left_;
    Header header_;
    LegendPlace legendPlace_ = LegendPlace::Top;
    LegendPlan legendPlan_;
    bool hasClearLegend_ = false;
    Legend legend_;
    std::vector<std::unique_ptr<QCPColorScale>> scales_;  ///< There is one for each strip of the colour bar.
    bool hasFiguresLegend_ = false;
};

}  // namespace plab
