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
    stride_ = image.width();
    coverage_.resize(static_cast<std::size_t>(stride_) * image.height());

    const std::vector<double> dashes = dashesOf(stroke);
    coverDashes(line, dashes.empty() ? std::vector<double>{infinity} : dashes);

    const QColor colour = colours.line(stroke);
    const QRgb ink = colour.rgb();
    const int alpha = colour.alpha();
    auto* pixels = reinterpret_cast<QRgb*>(image.bits());
    for (const int at : covered_) {
        const int fraction = std::exchange(coverage_[at], 0) * alpha;
        const auto mixed = [fraction](int under, int over) {
            return under + (over - under) * fraction / (255 * 255);
        };
        const QRgb old = pixels[at];
        pixels[at] =
            qRgb(mixed(qRed(old), qRed(ink)), mixed(qGreen(old), qGreen(ink)), mixed(qBlue(old), qBlue(ink)));
    }
    covered_.clear();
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
    const int pieces =
        1 + static_cast<int>(std::min(std::abs(change.x()), std::abs(change.y())) / (2 * radius_ + 2));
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
    const auto dx = static_cast<float>(to.x() - from.x());
    const auto dy = static_cast<float>(to.y() - from.y());
    const float perSquare = 1 / std::max(dx * dx + dy * dy, 1e-9F);
    // In locals, since a store of a byte may alias any member.
    const auto fromX = static_cast<float>(from.x() - 0.5);
    const auto fromY = static_cast<float>(from.y() - 0.5);
    std::uint8_t* const coverage = coverage_.data();
    const int stride = stride_;
    for (int y = box.top(); y <= box.bottom(); ++y) {
        const float py = static_cast<float>(y) - fromY;
        for (int x = box.left(); x <= box.right(); ++x) {
            std::uint8_t& kept = coverage[y * stride + x];
            if (kept == 255) {
                continue;
            }
            const float px = static_cast<float>(x) - fromX;
            const float along =
                std::min(std::max((px * dx + py * dy) * perSquare, 0.0F), 1.0F);  // Without branches
            const float square =
                (px - along * dx) * (px - along * dx) + (py - along * dy) * (py - along * dy);
            if (square >= reach * reach) {
                continue;
            }
            const auto amount = static_cast<std::uint8_t>(255 * std::min(1.0F, reach - std::sqrt(square)));
            if (kept == 0 && amount > 0) {
                covered_.push_back(y * stride + x);
            }
            kept = std::max(kept, amount);
        }
    }
}

}  // namespace plab
