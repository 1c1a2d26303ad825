#include "ui/plots/figure_canvas.h"

#include <QPainter>

namespace plab {

FigureCanvas::FigureCanvas() {
    setAttribute(Qt::WA_OpaquePaintEvent);
}

void FigureCanvas::showFigure(std::shared_ptr<const Figure> figure) {
    figure_ = std::move(figure);
    invalidate();
}

std::optional<std::size_t> FigureCanvas::panelAt(QPointF point, double margin) const {
    for (std::size_t i = 0; i < layout_.size(); ++i) {
        if (layout_[i].area.adjusted(-margin, -margin, margin, margin).contains(point)) {
            return i;
        }
    }
    return std::nullopt;
}

void FigureCanvas::paintEvent(QPaintEvent* /*event*/) {
    const QSize pixels = size() * devicePixelRatioF();
    if (picture_.size() != pixels) {
        picture_ = QImage(pixels, QImage::Format_RGB32);
        picture_.setDevicePixelRatio(devicePixelRatioF());
        isPainted_ = false;
    }
    if (!std::exchange(isPainted_, true)) {
        painter_.paintLive(picture_, *figure_, layout_);
    }
    QPainter(this).drawImage(0, 0, picture_);
}

void FigureCanvas::resizeEvent(QResizeEvent* /*event*/) {
    invalidate();
}

void FigureCanvas::invalidate() {
    layout_ = layOut(*figure_, size());
    isPainted_ = false;
    update();
}

}  // namespace plab
