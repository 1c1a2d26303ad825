#include "ui/render/layout/panel_rect.h"

#include "ui/render/layout/free_room.h"
#include "ui/style/theme.h"

#include <cmath>

namespace plab {

namespace {

constexpr QPoint figuresLegendAt(8, 4);

/// All of a panel's marks. They are clipped by their geometry, and so a symbol on an axis stays whole.
class PanelMarks : public QCPAbstractPlottable {
public:
    PanelMarks(PanelRect& owner, const LineDrawer& drawLine)
        : QCPAbstractPlottable(owner.axis(QCPAxis::atBottom), owner.axis(QCPAxis::atLeft)),
          owner_(owner),
          drawLine_(drawLine) {}

    double selectTest(const QPointF& /*at*/, bool /*onlySelectable*/, QVariant* /*details*/) const override {
        return -1;
    }
    QCPRange getKeyRange(bool& isFound, QCP::SignDomain /*domain*/) const override {
        isFound = true;
        return keyAxis()->range();
    }
    QCPRange getValueRange(bool& isFound, QCP::SignDomain /*domain*/,
                           const QCPRange& /*keys*/) const override {
        isFound = true;
        return valueAxis()->range();
    }

protected:
    QRect clipRect() const override { return mParentPlot->viewport(); }
    void draw(QCPPainter* painter) override {
        paintMarks(*painter, owner_.panel(), owner_.frame(), drawLine_);
    }
    void drawLegendIcon(QCPPainter* /*painter*/, const QRectF& /*box*/) const override {}

private:
    PanelRect& owner_;
    const LineDrawer& drawLine_;
};

void styleAxis(QCPAxis& axis) {
    axis.setLayer("axes");
    axis.grid()->setLayer("grid");
    axis.grid()->setZeroLinePen(Qt::NoPen);
    axis.setBasePen(Qt::NoPen);
    axis.setSubTicks(false);
    axis.setTickLabels(false);
    axis.setTicks(false);  // Ticks of no length would leave dots in an SVG
    axis.setTickLength(0, 3);
}

void showAxis(QCPAxis& shown, const Axis& axis, const std::vector<Tick>& ticks, Colours colours) {
    const auto ticker = QSharedPointer<QCPAxisTickerText>::create();
    for (const Tick& tick : ticks) {
        ticker->addTick(axis.range.clamp(tick.value), toQt(tick.label));
    }
    shown.setScaleType(axis.logarithmic ? QCPAxis::stLogarithmic : QCPAxis::stLinear);
    shown.setRange(axis.range.low, axis.range.high);
    shown.setTicker(ticker);
    shown.setTickPen(QPen(colours.of(Ink{}.faded(0.45)), 1));
    shown.grid()->setPen(QPen(colours.of(Ink{}.faded(0.13)), 1));
    shown.grid()->setVisible(axis.grid);
}

void showStrip(QCPColorScale& scale, const std::vector<Ink>& inks, const QRect& place, Colours colours) {
    QCPAxisRect& strip = *scale.axis()->axisRect();
    for (QCPAxis* side : strip.axes()) {
        side->setTicks(false);
        side->setTickLabels(false);
        side->setBasePen(Qt::NoPen);
    }
    QCPColorGradient gradient;
    for (double i = 0; const Ink& ink : inks) {
        gradient.setColorStopAt(i++ / std::max(1.0, static_cast<double>(inks.size() - 1)),
                                onPaper(ink, colours));
    }
    scale.setGradient(gradient);
    scale.setDataRange({0, 1});
    scale.setMargins({});
    strip.setMargins({});
    scale.setOuterRect(place);
    scale.update(QCPLayoutElement::upLayout);
}

}  // namespace

PanelRect::PanelRect(QCustomPlot* plot, const LineDrawer& drawLine)
    : QCPAxisRect(plot, false), legend_(plot, frame_) {
    setLayer("background");
    setMinimumSize(1, 1);
    setMinimumMargins({});
    styleAxis(*addAxis(QCPAxis::atBottom));
    styleAxis(*addAxis(QCPAxis::atLeft));
    (new PanelMarks(*this, drawLine))->setLayer("main");
}

void PanelRect::setPanel(const Panel& panel, Colours colours, bool labelsX, bool isInLastRow) {
    panel_ = &panel;
    frame_ = {.colours = colours, .labelsX = labelsX};
    isInLastRow_ = isInLastRow;
    header_ = {};
    hasFiguresLegend_ = false;
    x_ = panel.x;
    y_ = panel.y;
    setAutoMargins(QCP::msAll);
    setMargins({});
    setOuterRect(mParentPlot->viewport());
}

int PanelRect::planFiguresLegend(double width) {
    hasFiguresLegend_ = true;
    legendPlan_ = LegendPlan::inLines(*panel_, width - 2 * figuresLegendAt.x());
    return legendPlan_.size.height() + figuresLegendAt.y();
}

void PanelRect::planSides(LegendPlace wanted) {
    left_ = planLeftAxis(y_, fitRanges(size()).height(), titleRoom().length(), across().length());
    legendPlace_ = LegendPlace::Top;
    if (!panel_->legend.empty() && !hasFiguresLegend_ &&
        (wanted == LegendPlace::Right || wanted == LegendPlace::Inside)) {
        legendPlan_ = LegendPlan::inColumn(
            *panel_, wanted == LegendPlace::Right ? 0.36 * across().length() : 0.7 * width());
        const bool fits =
            panel_->rows == 0 && !panel_->x.isBlank() && legendPlan_.size.height() + 6 <= height();
        legendPlace_ = fits ? wanted : LegendPlace::Top;
    }
}

void PanelRect::planHeader(const QStringList& titles) {
    const Interval room{1.0 * left(), left() + width() + (panel_->bar.strips.empty() ? 0 : 20.0)};
    const bool isAbove = legendPlace_ == LegendPlace::Top && !hasFiguresLegend_;
    if (isAbove) {
        legendPlan_ = LegendPlan::inLines(*panel_, room.length());
    }
    header_ = layOutHeader(*panel_, room, titles, isAbove ? legendPlan_.size : QSize(0, 0));
}

int PanelRect::calculateAutoMargin(QCP::MarginSide side) {
    constexpr double betweenCells = 16;
    double margin = header_.height;
    if (side == QCP::msLeft) {
        margin = panel_->besidePrevious && panel_->y.isBlank() ? 0 : left_.margin();
    } else if (side == QCP::msRight) {
        margin = betweenCells + barMargin(panel_->bar) +
                 (legendPlace_ == LegendPlace::Right ? legendPlan_.size.width() : 0);
    } else if (side == QCP::msBottom) {
        const double bare = isInLastRow_ ? 8 : 3;
        margin = frame_.labelsX ? bottomMargin(panel_->x, underArea()) : bare;
    }
    return static_cast<int>(std::ceil(margin));
}

QSizeF PanelRect::fitRanges(QSizeF room) {
    if (!panel_->hasEqualScales || room.isEmpty()) {
        return room;
    }
    const double unit =
        std::min(room.width() / panel_->x.range.length(), room.height() / panel_->y.range.length());
    const auto grown = [&](Interval wanted, double pixels, std::size_t axis) {
        const double length = panel_->raster.side > 0
                                  ? std::min(pixels / unit, panel_->rasterSpan().at(axis).length())
                                  : pixels / unit;
        return wanted.padded((length / wanted.length() - 1) / 2);
    };
    x_.range = grown(panel_->x.range, room.width(), 0);
    y_.range = grown(panel_->y.range, room.height(), 1);
    return {unit * x_.range.length(), unit * y_.range.length()};
}

void PanelRect::measure() {
    if (const QSize spare = size() - fitRanges(size()).toSize(); !spare.isNull()) {
        setAutoMargins(QCP::msNone);
        setMargins(margins() + QMargins(0, 0, spare.width(), spare.height()));
    }
    std::erase_if(left_.ticks,
                  [this](const Tick& tick) { return !y_.range.padded(1e-6).contains(tick.value); });
    frame_.area = QRectF(QPointF(left(), bottom() - height()),
                         QSizeF(size()).expandedTo({1, 1}));  // As the axes reckon it
    frame_.x = {x_.range, panel_->x.logarithmic, {frame_.area.left(), frame_.area.right()}};
    frame_.y = {y_.range, panel_->y.logarithmic, {frame_.area.bottom(), frame_.area.top()}};
}

void PanelRect::finish() {
    measure();
    const QPointF headerAt(0, outerRect().top() + 4);
    for (PlacedText text : header_.texts) {
        text.box.translate(headerAt);
        frame_.texts.push_back(text);
    }
    placeLeftAxis(y_, left_, titleRoom(), frame_);
    placeBottomAxis(x_, underArea(), frame_);
    placeBar(*panel_, frame_);
    showAxis(*axis(QCPAxis::atBottom), x_, frame_.xTicks, frame_.colours);
    showAxis(*axis(QCPAxis::atLeft), y_, frame_.yTicks, frame_.colours);
    axis(QCPAxis::atBottom)->setTicks(frame_.labelsX);
    update(upPreparation);
    showColourScale();

    FreeRoom room(*panel_, frame_);
    QPointF legendAt = headerAt + header_.legendAt;
    hasClearLegend_ = false;
    if (hasFiguresLegend_) {
        legendAt = figuresLegendAt;
    } else if (legendPlace_ == LegendPlace::Right) {
        legendAt = frame_.area.topRight() + QPointF(barMargin(panel_->bar) + 12, 0);
    } else if (legendPlace_ == LegendPlace::Inside) {
        const QRectF box = room.clearestPlace(legendPlan_.size);
        hasClearLegend_ = room.covered(box) == 0;
        room.take(box);
        legendAt = box.topLeft();
    }
    legend_.place(*panel_, legendPlan_, legendAt.toPoint(), legendPlace_ != LegendPlace::Top);
    placeLabels(*panel_, room, frame_);
}

void PanelRect::showColourScale() {
    const ColourBar& bar = panel_->bar;
    scales_.resize(bar.onlyTakesRoom ? 0 : bar.strips.size());
    QRect place = frame_.bar.toRect().translated(0, 1);
    place.setWidth(place.width() / std::max(1, static_cast<int>(scales_.size())));
    for (std::size_t i = 0; i < scales_.size(); ++i) {
        if (!scales_[i]) {
            scales_[i] = std::make_unique<QCPColorScale>(mParentPlot);
        }
        showStrip(*scales_[i], bar.strips[i], place, frame_.colours);
        place.translate(place.width(), 0);
    }
}

void PanelRect::draw(QCPPainter* painter) {
    paintBoxes(*painter, panel_->shades, frame_);
}

}  // namespace plab
