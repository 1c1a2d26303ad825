#include "ui/render/polylines.h"

#include <QLineF>

#include <cmath>
#include <optional>

namespace plab {
namespace {

/// Liang and Barsky's clipping.
std::optional<QLineF> clipped(const QLineF& line, const QRectF& area) {
    Interval kept{0, 1};
    const auto keepWithin = [&kept](double start, double change, Interval inside) {
        if (change == 0) {
            return inside.contains(start);
        }
        const double a = (inside.low - start) / change;
        const double b = (inside.high - start) / change;
        kept = {std::max(kept.low, std::min(a, b)), std::min(kept.high, std::max(a, b))};
        return kept.low <= kept.high;
    };
    if (std::isnan(line.dx() + line.dy()) || !keepWithin(line.x1(), line.dx(), {area.left(), area.right()}) ||
        !keepWithin(line.y1(), line.dy(), {area.top(), area.bottom()})) {
        return std::nullopt;
    }
    return QLineF(line.pointAt(kept.low), kept.high == 1 ? line.p2() : line.pointAt(kept.high));
}

/// The point between two others that is furthest from their chord; 0 if none is further than `tolerance`.
qsizetype farthestBetween(const QPointF* points, qsizetype from, qsizetype to, double tolerance) {
    const QPointF along = points[to] - points[from];
    const double perSquare = 1 / std::max(QPointF::dotProduct(along, along), 1e-12);
    qsizetype farthest = 0;
    double worst = tolerance * tolerance;
    for (qsizetype i = from + 1; i < to; ++i) {
        QPointF offset = points[i] - points[from];
        offset -= along * std::clamp(QPointF::dotProduct(offset, along) * perSquare, 0.0, 1.0);
        if (const double square = QPointF::dotProduct(offset, offset); square > worst) {
            worst = square;
            farthest = i;
        }
    }
    return farthest;
}

/// Douglas and Peucker's simplification, to a twentieth of a pixel so that it survives enlargement.
QPolygonF simplified(const QPolygonF& points) {
    QPolygonF kept{points.front()};
    std::vector<qsizetype> ends{points.size() - 1};
    for (qsizetype from = 0; !ends.empty();) {
        const qsizetype farthest = farthestBetween(points.constData(), from, ends.back(), 0.05);
        if (farthest > 0) {
            ends.push_back(farthest);
        } else {
            from = ends.back();
            ends.pop_back();
            kept.append(points[from]);
        }
    }
    return kept;
}

}  // namespace

std::vector<QPolygonF> visibleStretches(const Curve& curve, const PanelFrame& frame) {
    std::vector<QPolygonF> stretches;
    QPointF previous(gap, gap);
    for (std::size_t i = 0; i < curve.xs.size(); ++i) {
        const QPointF point = frame.toPixel(curve.xs[i], curve.ys[i]);
        if (const std::optional<QLineF> line = clipped({previous, point}, frame.area)) {
            if (stretches.empty() || stretches.back().back() != line->p1()) {
                stretches.push_back(QPolygonF{line->p1()});
            }
            stretches.back().append(line->p2());
        }
        previous = point;
    }
    std::ranges::transform(stretches, stretches.begin(), simplified);
    return stretches;
}

std::vector<QPolygonF> visibleOutlines(const Band& band, const PanelFrame& frame) {
    const auto inside = [&frame](double x, double y) {
        const QPointF point = frame.toPixel(x, y);
        return QPointF(std::clamp(point.x(), frame.area.left(), frame.area.right()),
                       std::clamp(point.y(), frame.area.top(), frame.area.bottom()));
    };
    std::vector<QPolygonF> outlines;
    QPolygonF upper;
    QPolygonF lower;
    for (std::size_t i = 0; i <= band.xs.size(); ++i) {
        if (i < band.xs.size() && !std::isnan(band.lows[i]) && !std::isnan(band.highs[i])) {
            upper.append(inside(band.xs[i], band.highs[i]));
            lower.prepend(inside(band.xs[i], band.lows[i]));
        } else if (!upper.isEmpty()) {
            outlines.emplace_back(simplified(std::exchange(upper, {})) +
                                  simplified(std::exchange(lower, {})));
        }
    }
    return outlines;
}

}  // namespace plab
