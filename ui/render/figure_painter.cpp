#include "ui/render/figure_painter.h"

#include <qcustomplot.h>

#include "ui/render/line_raster.h"
#include "ui/render/mark_painter.h"
#include "ui/style/theme.h"

namespace plab {

/// Puts our own painting on one of QCustomPlot's layers.
class PaintedLayer : public QCPLayerable {
public:
    PaintedLayer(QCustomPlot* plot, const QString& layerName) : QCPLayerable(plot, layerName) {}

    /// Used once.
    std::function<void(QPainter&)> paint;

protected:
    void applyDefaultAntialiasingHint(QCPPainter* /*painter*/) const override {}
    void draw(QCPPainter* painter) override {
        if (paint) {
            std::exchange(paint, nullptr)(*painter);
        }
    }
};

namespace {

void styleAxis(QCPAxis& axis) {
    axis.setLayer("axes");
    axis.grid()->setLayer("grid");

    axis.grid()->setZeroLinePen(Qt::NoPen);
    axis.setBasePen(Qt::NoPen);

    axis.setSubTicks(false);
    axis.setNumberFormat("g");  // Or it would typeset any label with an e between digits as a power
    axis.setTickLength(0);
    axis.setTickLabelFont(plotFont());
    axis.setLabelFont(plotFont());
}

void colourAxis(QCPAxis& axis, Colours colours) {
    axis.grid()->setPen(QPen(colours.of(Ink{}.faded(0.13)), 1));
    axis.setTickPen(QPen(colours.of(Ink{}.faded(0.45)), 1));
    axis.setTickLabelColor(colours.of({Ink::Role::Muted}).darker(colours.isDark ? 90 : 120));
    axis.setLabelColor(axis.tickLabelColor());
}

/// The axis runs from 0 to 1, and the ticks are placed by our scale. So the axis and the marks agree,
/// even on ranges that QCustomPlot would refuse.
void showAxis(QCPAxis& shown, const Axis& axis, const Scale& scale, const std::vector<Tick>& ticks) {
    const auto ticker = QSharedPointer<QCPAxisTickerText>::create();
    for (const Tick& tick : ticks) {
        ticker->addTick(
            std::clamp((scale.toPixel(tick.value) - scale.pixels.low) / scale.pixels.length(), 0.0, 1.0),
            toQt(tick.label));
    }
    shown.setRange(0, 1);
    shown.setTicker(ticker);
    shown.grid()->setVisible(axis.grid);
    shown.setLabel(toQt(axis.title));
}

}  // namespace

class FigurePainter::Plot : public QCustomPlot {
public:
    explicit Plot(std::size_t panels) {
        QCoreApplication::removePostedEvents(
            this);  // Its first replot, which could meet another thread's painting
        plotLayout()->clear();
        reserve(panels);
        setPlottingHint(QCP::phCacheLabels, false);
    }

    void paint(QCPPainter& painter, QSize size, const Figure& figure, const FigureLayout& layout,
               const LineDrawer& drawLine) {
        setViewport(QRect(QPoint(), size));
        arrange(figure, layout);
        under_->paint = [&](QPainter& target) {
            for (std::size_t i = 0; i < layout.size(); ++i) {
                paintBoxes(target, figure.panels[i].shades, layout[i]);
            }
        };
        over_->paint = [&](QPainter& target) {
            for (std::size_t i = 0; i < layout.size(); ++i) {
                const Panel& panel = figure.panels[i];
                paintMarks(target, panel, layout[i], drawLine);
                paintHeader(target, panel, layout[i]);
                if (panel.y.isSymbol) {
                    paintText(
                        target,
                        {toQt(panel.y.title),
                         QRectF(layout[i].area.topLeft() - QPointF(20, textLine + 2), QSizeF(0, textLine))},
                        plotFont(), layout[i].colours.of({}));
                }
                if (layout[i].labelsX && panel.x.isSymbol) {
                    const QRectF end(layout[i].area.bottomRight() + QPointF(4, -textLine / 2),
                                     QSizeF(0, textLine));
                    paintText(target, {toQt(panel.x.title), end}, plotFont(), layout[i].colours.of({}));
                }
            }
        };
        draw(&painter);
    }

    LineRaster raster;

private:
    void reserve(std::size_t panels) {
        while (rects_.size() < panels) {
            QCPAxisRect* rect = rects_.emplace_back(new QCPAxisRect(this));
            rect->setAutoMargins(QCP::msNone);
            rect->setMargins({});
            styleAxis(*rect->axis(QCPAxis::atBottom));
            styleAxis(*rect->axis(QCPAxis::atLeft));

            rect->axis(QCPAxis::atBottom)->setTickLabelPadding(1);
            rect->axis(QCPAxis::atLeft)->setTickLabelPadding(6);
        }
    }

    void arrange(const Figure& figure, const FigureLayout& layout) {
        reserve(layout.size());
        for (std::size_t i = 0; i < rects_.size(); ++i) {
            rects_[i]->setVisible(i < layout.size());
            if (i < layout.size()) {
                showPanel(*rects_[i], figure.panels[i], layout[i]);
            }
        }
    }

    static void showPanel(QCPAxisRect& rect, const Panel& panel, const PanelFrame& frame) {
        QCPAxis& bottom = *rect.axis(QCPAxis::atBottom);
        QCPAxis& left = *rect.axis(QCPAxis::atLeft);
        rect.setOuterRect(frame.area.toRect());
        colourAxis(bottom, frame.colours);
        colourAxis(left, frame.colours);
        left.setTickPen(Qt::NoPen);
        showAxis(bottom, panel.x, frame.x, frame.xTicks);
        showAxis(left, panel.y, frame.y, frame.yTicks);
        bottom.setTickLabels(frame.labelsX);
        bottom.setTickLength(0, frame.labelsX ? 3 : 0);
        bottom.setTicks(frame.labelsX || panel.x.grid);
        if (panel.overPlane) {  // A table's names may be long, and must still say which input is which
            const QFontMetricsF metrics(plotFont());
            bottom.setLabel(metrics.elidedText(bottom.label(), Qt::ElideMiddle, frame.area.width()));
            left.setLabel(metrics.elidedText(left.label(), Qt::ElideMiddle, frame.area.height()));
        }
        if (!frame.labelsX || panel.x.isSymbol) {
            bottom.setLabel({});
        }
        if (panel.y.isSymbol ||
            QFontMetricsF(plotFont()).horizontalAdvance(left.label()) > frame.area.height() + textLine) {
            left.setLabel({});
        }
        rect.update(QCPLayoutElement::upPreparation);
    }

    // All are owned by the plot.
    PaintedLayer* under_ = new PaintedLayer(this, "background");
    PaintedLayer* over_ = new PaintedLayer(this, "main");
    std::vector<QCPAxisRect*> rects_;
};

FigurePainter::FigurePainter(std::size_t panels) : plot_(std::make_unique<Plot>(panels)) {}

FigurePainter::~FigurePainter() = default;

void FigurePainter::paintLive(QImage& image, const Figure& figure, const FigureLayout& layout,
                              Colours colours) {
    image.fill(colours.paper());
    QCPPainter painter(&image);
    painter.setMode(QCPPainter::pmNonCosmetic);
    plot_->paint(painter, image.deviceIndependentSize().toSize(), figure, layout,
                 [&](const QPolygonF& line, const Stroke& stroke, const QRectF& area) {
                     plot_->raster.draw(image, line, stroke, area, colours);
                 });
}

void FigurePainter::paintExport(QPaintDevice& device, const Figure& figure, QSize size, double scale,
                                const Checkpoint& checkpoint) {
    QCPPainter painter(&device);
    painter.setModes(QCPPainter::pmVectorized | QCPPainter::pmNonCosmetic | QCPPainter::pmNoCaching);
    const QSizeF least = leastSize(figure);
    const double shrink = std::min({1.0, size.width() / least.width(), size.height() / least.height()});
    size = (QSizeF(size) / shrink).toSize();
    painter.scale(scale * shrink, scale * shrink);
    painter.fillRect(QRect(QPoint(), size), Qt::white);
    plot_->paint(painter, size, figure, layOut(figure, size),
                 [&](const QPolygonF& line, const Stroke& stroke, const QRectF&) {
                     if (isCancelled(checkpoint)) {
                         return;  // Throwing would leave QCustomPlot in the middle of a layer
                     }
                     painter.setPen(Colours{}.pen(stroke));
                     painter.drawPolyline(line);
                 });
}

}  // namespace plab
