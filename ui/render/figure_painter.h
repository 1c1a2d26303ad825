#pragma once

#include <memory>

#include "core/base/checkpoint.h"
#include "ui/render/figure_layout.h"

class QImage;
class QPaintDevice;

namespace plab {

/// The one renderer of figures, for the screen and for every export. QCustomPlot draws the axes,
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

    /// On white, with Qt's own strokes, which a vector device keeps as lines. A figure that is
    /// too large for `size` is shrunk, text and all.
    void paintExport(QPaintDevice& device, const Figure& figure, QSize size, double scale = 1,
                     const Checkpoint& checkpoint = neverCancel);

private:
    class Plot;
    std::unique_ptr<Plot> plot_;
};

}  // namespace plab
