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

/// Drops the points of a line that lie within a twentieth of a pixel of a chord, so that it survives
/// enlargement. It takes one look at each, by the sleeve of Zhao and Saalfeld (1997): every point narrows the
/// cone in which the chord may end.
class SimplifiedLine {
public:
    explicit SimplifiedLine(QPointF start) : kept_{start}, from_(start), end_(start) {}

    QPointF end() const { return end_; }

    void add(QPointF point) {
        constexpr double tolerance = 0.05;
        QPointF along = point - from_;
        if (squaredReach_ > 0 &&
            (squared(along) < squaredReach_ || turn(right_, along) < 0 || turn(along, left_) < 0)) {
            kept_.append(end_);
            from_ = end_;
            along = point - from_;
            squaredReach_ = 0;
        }
        end_ = point;
        if (const double square = squared(along); square > tolerance * tolerance) {
            const QPointF aside = QPointF(-along.y(), along.x()) * (tolerance / std::sqrt(square));
            if (squaredReach_ == 0 || turn(along + aside, left_) > 0) {
                left_ = along + aside;
            }
            if (squaredReach_ == 0 || turn(right_, along - aside) > 0) {
                right_ = along - aside;
            }
            squaredReach_ = square;
        }
    }

    QPolygonF points() && {
        kept_.append(end_);
        return std::move(kept_);
    }

private:
    static double squared(QPointF step) { return QPointF::dotProduct(step, step); }
    static double turn(QPointF from, QPointF to) { return from.x() * to.y() - from.y() * to.x(); }

    QPolygonF kept_;
    QPointF from_;  ///< The last that is kept
    QPointF end_;
    QPointF left_;  ///< With `right_`, the edges of the cone
    QPointF right_;
    double squaredReach_ = 0;  ///< 0 while the cone is open on all sides
};

QPolygonF simplified(const QPolygonF& points) {
    SimplifiedLine line(points.front());
    for (const QPointF point : points) {
        line.add(point);
    }
    return std::move(line).points();
}

}  // namespace

std::vector<QPolygonF> visibleStretches(const Curve& curve, const PanelFrame& frame, double inset) {
    const QRectF area = frame.area.adjusted(inset, inset, -inset, -inset);
    const Interval across{area.left(), area.right()};
    const Interval down{area.top(), area.bottom()};
    std::vector<SimplifiedLine> lines;
    QPointF previous(gap, gap);
    bool wasInside = false;
    for (std::size_t i = 0; i < curve.xs.size(); ++i) {
        const QPointF point = frame.toPixel(curve.xs[i], curve.ys[i]);
        const bool isInside = across.contains(point.x()) && down.contains(point.y());
        const QLineF whole(previous, point);
        if (const std::optional<QLineF> line = wasInside && isInside ? whole : clipped(whole, area)) {
            if (lines.empty() || lines.back().end() != line->p1()) {
                lines.emplace_back(line->p1());
            }
            lines.back().add(line->p2());
        }
        previous = point;
        wasInside = isInside;
    }
    std::vector<QPolygonF> stretches;
    stretches.reserve(lines.size());
    for (SimplifiedLine& line : lines) {
        stretches.push_back(std::move(line).points());
    }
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
