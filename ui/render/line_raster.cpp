#include "ui/render/line_raster.h"

#include <QLineF>

#include <cmath>

#include "ui/style/theme.h"

namespace plab {

void LineRaster::draw(QImage& image, const QPolygonF& line, const Stroke& stroke, const QRectF& clip,
                      Colours colours) {
    ratio_ = image.devicePixelRatio();
    radius_ = static_cast<float>(stroke.width * ratio_ / 2);
    clip_ = QRectF(clip.topLeft() * ratio_, clip.size() * ratio_).toRect() & image.rect();
    coverage_.resize(static_cast<std::size_t>(image.width()) * image.height());
    dashes_.clear();

    const std::vector<double> dashes = dashesOf(stroke);
    coverDashes(line, dashes.empty() ? std::vector<double>{infinity} : dashes);

    if (constexpr int narrowest = 8; image.width() >= narrowest) {
        kernels::paintDashes({reinterpret_cast<QRgb*>(image.bits()), coverage_.data(), image.width()},
                             dashes_, radius_, colours.line(stroke).rgba());
    }
}

void LineRaster::coverDashes(const QPolygonF& line, const std::vector<double>& dashes) {
    std::size_t dash = 0;
    double leftOfDash = dashes.front();
    for (qsizetype i = 1; i < line.size(); ++i) {
        const QLineF segment(line[i - 1], line[i]);
        const double length = segment.length();
        double done = 0;
        while (done < length) {
            const double step = std::min(leftOfDash, length - done);
            if (dash % 2 == 0) {
                cover(segment.pointAt(done / length) * ratio_,
                      segment.pointAt((done + step) / length) * ratio_);
            }
            if (step < leftOfDash) {
                leftOfDash -= step;
                break;
            }
            done += step;
            dash = (dash + 1) % dashes.size();
            leftOfDash = dashes[dash];
        }
    }
}

/// Cuts a slanting segment into pieces whose bounding boxes hold few pixels that it misses.
void LineRaster::cover(QPointF from, QPointF to) {
    const QPointF change = to - from;
    const int pieces = 1 + static_cast<int>(std::min(std::abs(change.x()), std::abs(change.y())) /
                                            std::max(2 * radius_ + 2, 6.0F));
    for (int i = 0; i < pieces; ++i) {
        coverShort(from + change * i / pieces, from + change * (i + 1) / pieces);
    }
}

void LineRaster::coverShort(QPointF from, QPointF to) {
    const float reach = radius_ + 0.5F;
    const QRect box =
        QRect(QPoint(qRound(std::min(from.x(), to.x()) - reach), qRound(std::min(from.y(), to.y()) - reach)),
              QPoint(qRound(std::max(from.x(), to.x()) + reach) - 1,
                     qRound(std::max(from.y(), to.y()) + reach) - 1)) &
        clip_;
    if (!box.isEmpty()) {
        dashes_.push_back({static_cast<float>(from.x()), static_cast<float>(from.y()),
                           static_cast<float>(to.x()), static_cast<float>(to.y()), box.left(), box.top(),
                           box.right(), box.bottom()});
    }
}

}  // namespace plab
