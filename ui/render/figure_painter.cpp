#include "ui/render/figure_painter.h"

#include "ui/render/layout/plot_board.h"
#include "ui/render/window_thread.h"

#include <algorithm>

namespace plab {

double exportScale(const Figure& figure, QSizeF size) {
    const QSizeF least = leastSize(figure);
    return std::min(
        {figure.fontSize / usualFontSize, size.width() / least.width(), size.height() / least.height()});
}

FigurePainter::FigurePainter() : board_(std::make_unique<PlotBoard>()) {}

FigurePainter::~FigurePainter() = default;

FigureLayout FigurePainter::layOut(const Figure& figure, QSizeF size, Colours colours,
                                   const ProgressCallback& onProgress) {
    FigureLayout frames;
    colours_ = colours;
    callOnWindowThread([&] { frames = board_->layOut(figure, size, colours); }, onProgress);
    return frames;
}

void FigurePainter::paintLive(QImage& image) {
    image.fill(colours_.paper());
    QCPPainter painter(&image);
    painter.setMode(QCPPainter::pmNonCosmetic);
    board_->paint(
        painter,
        [&](const QPolygonF& line, const Stroke& stroke, const QRectF& area) {
            raster_.draw(image, line, stroke, area, colours_);
        },
        [&](const PlacedText& text, const QColor& colour) { texts_.paint(painter, text, colour); });
}

void FigurePainter::paintExport(QPaintDevice& device, const Figure& figure, QSizeF size, double scale,
                                const ProgressCallback& onProgress, const TextDrawer& drawText) {
    QCPPainter painter(&device);
    painter.scale(scale, scale);
    paintExport(painter, figure, {{}, size}, onProgress, drawText);
}

void FigurePainter::paintExport(QCPPainter& painter, const Figure& figure, const QRectF& area,
                                const ProgressCallback& onProgress, const TextDrawer& drawText) {
    const double own = exportScale(figure, area.size());
    const QSizeF size = area.size() / own;
    layOut(figure, size, {.isGrey = figure.palette == Palette::Grey}, onProgress);
    painter.setModes(QCPPainter::pmVectorized | QCPPainter::pmNonCosmetic | QCPPainter::pmNoCaching);
    painter.translate(area.topLeft());
    painter.scale(own, own);
    painter.fillRect(QRectF(QPointF(), size), Qt::white);
    board_->paint(
        painter,
        [&](const QPolygonF& line, const Stroke& stroke, const QRectF&) {
            if (isCancelled(onProgress)) {
                return;  // Throwing would leave QCustomPlot in the middle of a layer
            }
            painter.setPen(colours_.pen(stroke));
            painter.drawPolyline(line);
        },
        [&](const PlacedText& text, const QColor& colour) {
            if (drawText) {
                drawText(text, colour);
            } else {
                paintText(painter, text, text.look.font(), colour);
            }
        });
}

}  // namespace plab
