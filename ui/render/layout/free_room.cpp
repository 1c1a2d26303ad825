#include "ui/render/layout/free_room.h"

#include <QLineF>

#include "ui/render/polylines.h"
#include "ui/style/theme.h"

namespace plab {
namespace {

constexpr double cellSide = 3;

std::uint32_t bitOf(int colour) {
    return 1U << (static_cast<unsigned>(colour) % 32);
}

/// How unwelcome a move is. A name would rather go far up than down or sideways, where it would seem to be
/// another curve's.
double effortOf(QPointF shift, Label::Style style) {
    if (style != Label::Style::Bold) {
        return shift.manhattanLength();
    }
    return 6 * std::abs(shift.x()) + std::max(-shift.y(), 5 * shift.y());
}

/// What a label would hide or seem to name there. A pill would rather cover a little than stray from its
/// line.
double harmOf(const QRectF& box, const Label& label, FreeRoom& room) {
    if (label.style == Label::Style::Cell) {
        return 0;
    }
    const bool namesClass = label.style == Label::Style::Bold && label.ink.role == Ink::Role::Class;
    return (label.style == Label::Style::Pill ? 1 : 25) * room.covered(box) +
           (namesClass ? room.misleads(box, label.ink.index) : 0);
}

struct BestPlace {
    std::optional<QRectF> box;
    double cost = infinity;
};

/// Looks near `box` for a better place: one that is free, and then one that covers least of the curves.
void improveNear(BestPlace& best, const QRectF& box, const QRectF& within, const Label& label,
                 FreeRoom& room) {
    constexpr double offItsLine = 500;
    const Label::Style style = label.style;

    const int steps = style == Label::Style::Bold ? 61 : 13;

    for (int step = 0; step < steps; ++step) {
        const int thirds = step % 2 == 0 ? step / 2 : -(step + 1) / 2;
        for (const double widths : {0.0, 0.15, -0.15, 0.3, -0.3, 0.55, -0.55}) {
            const QPointF shift(widths * box.width(), thirds * box.height() / 2.9);
            const QRectF moved = box.translated(shift);
            const double effort = effortOf(shift, style) +
                                  (style == Label::Style::Pill && std::abs(thirds) > 2 ? offItsLine : 0);
            const bool isAllowed = shift.isNull() || (style != Label::Style::Cell && within.contains(moved));
            if (effort >= best.cost || !isAllowed || room.isTaken(moved)) {
                continue;
            }
            if (const double cost = effort + harmOf(moved, label, room); cost < best.cost) {
                best = {moved, cost};
            }
        }
    }
}

QSizeF paddingOf(const Label& label) {
    if (label.style == Label::Style::Pill) {
        return {18, 8};
    }
    return label.style == Label::Style::Cell ? QSizeF(2, -0.5) : QSizeF(6, 4);
}

/// Places a label at one size of text, or returns nothing if it does not fit.
std::optional<PlacedText> placed(const Label& label, const QString& text, const TextLook& look,
                                 const QRectF& within, const PanelFrame& frame, FreeRoom& room) {
    QRectF box(QPointF(), QSizeF(look.widthOf(text), look.size) + paddingOf(label));
    if (box.width() > within.width() || box.height() > within.height()) {
        return std::nullopt;
    }
    constexpr double worthLeaving = 150;
    std::vector<std::array<double, 2>> points = label.otherPoints;
    points.insert(points.begin(), {label.x, label.y});
    BestPlace best;
    for (std::size_t i = 0; i < points.size() && best.cost > worthLeaving; ++i) {
        const QPointF wanted = frame.toPixel(points[i][0], points[i][1]) +
                               QPointF(0, static_cast<int>(label.side) * (box.height() / 2 + 0.3));
        box.moveTo(
            std::max(within.left(), std::min(wanted.x() - box.width() / 2, within.right() - box.width())),
            std::max(within.top(), std::min(wanted.y() - box.height() / 2, within.bottom() - box.height())));
        improveNear(best, box, within, label, room);
    }
    const std::optional<QRectF> place = best.box;
    if (!place) {
        return std::nullopt;
    }
    room.take(label.style == Label::Style::Cell ? place->adjusted(0, -0.25, 0, 0.25) : *place);
    return textAt(text, place->center(), Qt::AlignHCenter, look);
}

void placeLabel(const Label& label, const QStringList& others, FreeRoom& room, PanelFrame& frame) {
    const bool isCell = label.style == Label::Style::Cell;
    const bool isPill = label.style == Label::Style::Pill;
    QRectF within = frame.area;
    within.setLeft(std::max(within.left(), frame.x.toPixel(label.room.low)));
    within.setRight(std::min(within.right(), frame.x.toPixel(label.room.high)));
    const double width = (isCell ? within.width() : frame.area.width() - 4) - paddingOf(label).width();
    TextLook look{isCell ? usualTextSize : 11, label.style == Label::Style::Bold,
                  isPill ? Ink{Ink::Role::Paper} : label.ink};
    const bool isNumber = label.text.find_first_of("0123456789") < 2;
    const int smallest = isNumber ? smallestTextSize : 10;
    look = shrunkToFit(toQt(label.text), width, look, smallest);
    const QString text = shortened(toQt(label.text), width, look, others);
    for (; look.size >= smallest && (text.size() >= 4 || text == toQt(label.text)); --look.size) {
        if (std::optional<PlacedText> found = placed(label, text, look, within, frame, room)) {
            if (isPill) {
                found->backing = label.ink;
            } else if (frame.colours.isGrey && (label.style == Label::Style::Bold || std::isinf(label.y))) {
                found->backing = Ink{Ink::Role::Paper};
                found->look.ink = {};
            }
            frame.texts.push_back(*found);
            return;
        }
    }
}

}  // namespace

QPoint FreeRoom::cellAt(QPointF point) const {
    const QPointF cell = (point - frame_.area.topLeft()) / cellSide;
    return {std::clamp(static_cast<int>(cell.x()), 0, size_.width() - 1),
            std::clamp(static_cast<int>(cell.y()), 0, size_.height() - 1)};
}

void FreeRoom::traceCurves() {
    size_ = (frame_.area.size() / cellSide).toSize() + QSize(1, 1);
    hasCurve_.resize(static_cast<std::size_t>(size_.width()) * size_.height());
    classesAt_.resize(hasCurve_.size());
    for (const Dots& dots : panel_.dots) {
        for (std::size_t i = 0; dots.symbol == Dots::Symbol::Tick && i < dots.xs.size(); ++i) {
            const QPoint cell = cellAt(frame_.toPixel(dots.xs[i], dots.ys[i]));
            hasCurve_[cell.y() * size_.width() + cell.x()] = true;
        }
    }
    for (const Curve& curve : panel_.curves) {
        const std::uint32_t bit =
            curve.stroke.ink.role == Ink::Role::Class ? bitOf(curve.stroke.ink.index) : 0;
        classes_ |= bit;
        for (const QPolygonF& stretch : visibleStretches(curve, frame_)) {
            for (qsizetype i = 1; i < stretch.size(); ++i) {
                const QLineF line(stretch[i - 1], stretch[i]);
                const int steps = 1 + static_cast<int>(line.length() / cellSide);
                for (int step = 0; step <= steps; ++step) {
                    const QPoint cell = cellAt(line.pointAt(static_cast<double>(step) / steps));
                    hasCurve_[cell.y() * size_.width() + cell.x()] = true;
                    classesAt_[cell.y() * size_.width() + cell.x()] |= bit;
                }
            }
        }
    }
}

int FreeRoom::covered(const QRectF& box) {
    if (hasCurve_.empty()) {
        traceCurves();
    }
    const QRect cells(cellAt(box.topLeft()), cellAt(box.bottomRight()));
    int count = 0;
    for (int row = cells.top(); row <= cells.bottom(); ++row) {
        const auto first = hasCurve_.begin() + row * size_.width() + cells.left();
        count += static_cast<int>(std::count(first, first + cells.width(), true));
    }
    return count;
}

int FreeRoom::misleads(const QRectF& box, int colour) {
    constexpr int farFromItsOwn = 400;
    constexpr int perCellOfOthers = 12;
    if (hasCurve_.empty()) {
        traceCurves();
    }
    const double reach = 0.8 * box.height();
    const QRect around(cellAt(box.topLeft() - QPointF(reach, reach)),
                       cellAt(box.bottomRight() + QPointF(reach, reach)));
    int own = 0;
    int others = 0;
    for (int row = around.top(); row <= around.bottom(); ++row) {
        for (int column = around.left(); column <= around.right(); ++column) {
            const std::uint32_t present = classesAt_[row * size_.width() + column];
            own += (present & bitOf(colour)) != 0 ? 1 : 0;
            others += (present & ~bitOf(colour)) != 0 ? 1 : 0;
        }
    }
    if ((classes_ & bitOf(colour)) == 0) {
        return 0;
    }
    return (own == 0 ? farFromItsOwn : 0) + perCellOfOthers * std::max(0, others - own / 2);
}

QRectF FreeRoom::clearestPlace(QSizeF size) {
    const QRectF corners = frame_.area.adjusted(3, 3, -3 - size.width(), -3 - size.height());
    std::vector<QRectF> places;
    for (const double across : {1.0, 0.0, 0.5}) {
        for (const double down : {0.0, 1.0, 0.5, 0.25, 0.75}) {
            places.emplace_back(
                corners.topLeft() + QPointF(across * corners.width(), down * corners.height()), size);
        }
    }
    return std::ranges::min(places, {}, [this](const QRectF& place) { return covered(place); });
}

bool FreeRoom::isTaken(const QRectF& box) const {
    return std::ranges::any_of(
        taken_, [&box](const QRectF& other) { return other.intersects(box.adjusted(0, -0.24, 0, 0.24)); });
}

void placeLabels(const Panel& panel, FreeRoom& room, PanelFrame& frame) {
    QStringList names;
    for (const Label& label : panel.labels) {
        if (label.ink.role == Ink::Role::Class || label.style == Label::Style::Bold) {
            names.append(toQt(label.text));
        }
    }
    for (const Label& label : panel.labels) {
        const bool isScrolledAway = (std::isfinite(label.x) && !frame.x.range.contains(label.x)) ||
                                    (std::isfinite(label.y) && !frame.y.range.padded(0.15).contains(label.y));
        if (!isScrolledAway && !std::isnan(label.x) && !std::isnan(label.y)) {
            placeLabel(label, names, room, frame);
        }
    }
}

}  // namespace plab
