#include "ui/render/text_cache.h"

#include <array>

namespace plab {

void TextCache::paint(QPainter& painter, const PlacedText& text, const QColor& colour) {
    constexpr qsizetype mostKept = 600;
    const double ratio = painter.device()->devicePixelRatioF();
    // Letters reach beyond their box, and accents furthest.
    const double margin = 0.75 * text.look.size;
    const QRectF around = text.box.adjusted(-margin, -margin, margin, margin);
    const QRect pixels = QRectF(around.topLeft() * ratio, around.size() * ratio).toAlignedRect();
    const std::array<double, 7> look{text.box.x(),
                                     text.box.y(),
                                     ratio,
                                     1.0 * text.look.size,
                                     1.0 * static_cast<int>(text.look.isBold),
                                     1.0 * static_cast<int>(text.isTurned),
                                     1.0 * colour.rgba()};
    const QString key =
        text.text + QString::fromLatin1(reinterpret_cast<const char*>(look.data()), sizeof look);
    auto kept = pictures_.constFind(key);
    if (kept == pictures_.cend()) {
        if (pictures_.size() >= mostKept) {
            pictures_.clear();
        }
        QImage picture(pixels.size(), QImage::Format_ARGB32_Premultiplied);
        picture.setDevicePixelRatio(ratio);
        picture.fill(Qt::transparent);
        QPainter own(&picture);
        own.translate(-QPointF(pixels.topLeft()) / ratio);
        paintText(own, text, text.look.font(), colour);
        own.end();
        kept = pictures_.insert(key, picture);
    }
    painter.drawImage(QPointF(pixels.topLeft()) / ratio, *kept);
}

}  // namespace plab
