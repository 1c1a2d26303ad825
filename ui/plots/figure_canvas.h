#pragma once

#include <QImage>
#include <QWidget>

#include "ui/plots/figure_painter.h"

namespace plab {

/// Shows a figure. The picture is kept, so repainting what lies over it costs little.
class FigureCanvas : public QWidget {
    Q_OBJECT

public:
    FigureCanvas();

    void showFigure(std::shared_ptr<const Figure> figure);

    const Figure& figure() const { return *figure_; }
    /// One frame for each of the figure's panels.
    const FigureLayout& frames() const { return layout_; }
    /// The panel whose area, with `margin` around it, holds a point.
    std::optional<std::size_t> panelAt(QPointF point, double margin = 0) const;

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void invalidate();

    std::shared_ptr<const Figure> figure_ = std::make_shared<Figure>();
    FigureLayout layout_;
    FigurePainter painter_;
    QImage picture_;
    bool isPainted_ = false;
};

}  // namespace plab
