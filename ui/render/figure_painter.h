#pragma once

#include <memory>

#include "core/base/progress.h"
#include "ui/render/layout/figure_layout.h"
#include "ui/render/line_raster.h"
#include "ui/render/mark_painter.h"
#include "ui/render/text_cache.h"

class QCPPainter;
class QImage;
class QPaintDevice;

namespace plab {

class PlotBoard;

/// How much an export enlarges a layout: as its font size asks, or less if the figure would not fit.
double exportScale(const Figure& figure, QSizeF size);

/// The one renderer of figures, for the screen and for every export. It hides QCustomPlot, which is slow to
/// compile. It is made and destroyed on the window's thread, and any one thread may use it.
class FigurePainter {
public:
    FigurePainter();
    ~FigurePainter();
    FigurePainter(const FigurePainter&) = delete;
    FigurePainter& operator=(const FigurePainter&) = delete;

    /// No text overlaps another or leaves the picture: it is thinned, wrapped, shrunk or shortened to fit.
    FigureLayout layOut(const Figure& figure, QSizeF size, Colours colours = {},
                        const ProgressCallback& onProgress = neverCancel);

    /// Paints the figure that was last laid out, which must still exist: quickly, into an RGB32 image at its
    /// device pixel ratio.
    void paintLive(QImage& image);

    /// On white, with Qt's own strokes, which a vector device keeps as lines. Texts go to `drawText`, if
    /// there is one.
    void paintExport(QPaintDevice& device, const Figure& figure, QSizeF size, double scale = 1,
                     const ProgressCallback& onProgress = neverCancel, const TextDrawer& drawText = {});

    /// The same into an area of a page that holds more.
    void paintExport(QCPPainter& painter, const Figure& figure, const QRectF& area,
                     const ProgressCallback& onProgress, const TextDrawer& drawText = {});

private:
    std::unique_ptr<PlotBoard> board_;
    Colours colours_;
    LineRaster raster_;
    TextCache texts_;
};

}  // namespace plab
