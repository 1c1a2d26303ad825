#include "ui/canvas/figure_canvas.h"

#include <QEvent>
#include <QPainter>

namespace plab {

FigureCanvas::FigureCanvas(double magnification) : magnification_(magnification) {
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
    if (picture_.size() != pixels || picture_.devicePixelRatio() != devicePixelRatioF() * zoom_) {
        picture_ = QImage(pixels, QImage::Format_RGB32);
        picture_.setDevicePixelRatio(devicePixelRatioF() * zoom_);
        isPainted_ = false;
    }
    if (!std::exchange(isPainted_, true)) {
        painter_.paintLive(picture_);
    }
    QPainter(this).drawImage(QRectF(QPointF(), QSizeF(pixels) / devicePixelRatioF()), picture_);
}

void FigureCanvas::resizeEvent(QResizeEvent* /*event*/) {
    invalidate();
}

void FigureCanvas::changeEvent(QEvent* event) {
    const bool isRestyled = event->type() == QEvent::PaletteChange || event->type() == QEvent::StyleChange;
    if (isRestyled && (frames().empty() || frames().front().colours != Colours::onScreen())) {
        invalidate();
    }
}

void FigureCanvas::invalidate() {
    const QSizeF least = leastSize(*figure_).expandedTo({1, 1});
    zoom_ = std::clamp(std::min(width() / least.width(), height() / least.height()),
                       std::max(1.0, magnification_ / 1.5), magnification_);
    layout_ = painter_.layOut(*figure_, QSizeF(size()) / zoom_, Colours::onScreen());
    isPainted_ = false;
    update();
}

}  // namespace plab
