#pragma once

#include <QImage>
#include <QWidget>

#include "ui/render/figure_painter.h"

namespace plab {

/// Shows a figure. The picture is kept, so repainting what lies over it costs little.
class FigureCanvas : public QWidget {
    Q_OBJECT

public:
    /// Text, lines and all are drawn up to `magnification` times as large, as far as the figure then fits.
    explicit FigureCanvas(double magnification = 1);

    void showFigure(std::shared_ptr<const Figure> figure);

    const Figure& figure() const { return *figure_; }
    /// One frame for each of the figure's panels.
    const FigureLayout& frames() const { return layout_; }
    /// The panel whose area, with `margin` around it, holds a point.
    std::optional<std::size_t> panelAt(QPointF point, double margin = 0) const;

protected:
    /// The figure's frames are in pixels that are this many of the widget's.
    double zoom() const { return zoom_; }

    void changeEvent(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void invalidate();

    std::shared_ptr<const Figure> figure_ = std::make_shared<Figure>();
    double magnification_;
    double zoom_ = 1;
    FigureLayout layout_;
    FigurePainter painter_;
    QImage picture_;
    bool isPainted_ = false;
};

}  // namespace plab
