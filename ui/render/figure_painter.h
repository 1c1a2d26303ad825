#pragma once

#include <memory>

#include "core/base/checkpoint.h"
#include "ui/render/figure_layout.h"
#include "ui/render/mark_painter.h"

class QImage;
class QPaintDevice;

namespace plab {

/// How much an export enlarges a layout: as its font size asks, or less if the figure would not fit.
double exportScale(const Figure& figure, QSizeF size);

/// The one renderer of figures, for the screen and for every export. QCustomPlot draws the grid,
/// and is included by this class's source file alone because it is slow to compile.
class FigurePainter {
public:
    /// Made on the window's thread. Another may then use it, for figures of up to `panels` panels.
    explicit FigurePainter(std::size_t panels = 0);
    ~FigurePainter();
    FigurePainter(const FigurePainter&) = delete;
    FigurePainter& operator=(const FigurePainter&) = delete;

    /// Quickly, into an RGB32 image at its device pixel ratio.
    void paintLive(QImage& image, const Figure& figure, const FigureLayout& layout, Colours colours = {});

    /// On white, with Qt's own strokes, which a vector device keeps as lines. Texts go to `drawText`, if
    /// there is one.
    void paintExport(QPaintDevice& device, const Figure& figure, QSizeF size, double scale = 1,
                     const Checkpoint& checkpoint = neverCancel, const TextDrawer& drawText = {});

private:
    class Plot;
    std::unique_ptr<Plot> plot_;
};

}  // namespace plab
