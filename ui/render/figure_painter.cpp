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
    axis.setTickLabels(false);
}

void colourAxis(QCPAxis& axis, Colours colours) {
    axis.grid()->setPen(QPen(colours.of(Ink{}.faded(0.13)), 1));
    axis.setTickPen(QPen(colours.of(Ink{}.faded(0.45)), 1));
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
}

}  // namespace

class FigurePainter::Plot : public QCustomPlot {
public:
    explicit Plot(std::size_t panels) {
        QCoreApplication::removePostedEvents(
            this);  // Its first replot, which could meet another thread's painting
        plotLayout()->clear();
        reserve(panels);
    }

    void paint(QCPPainter& painter, QSize size, const Figure& figure, const FigureLayout& layout,
               const LineDrawer& drawLine, const TextDrawer& drawText) {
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
                paintWords(target, panel, layout[i], drawText);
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

            rect->axis(QCPAxis::atBottom)->setTickLength(0, 3);
            // Ticks of no length would leave dots in an SVG.
            rect->axis(QCPAxis::atLeft)->setTicks(false);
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

        showAxis(bottom, panel.x, frame.x, frame.xTicks);
        showAxis(left, panel.y, frame.y, frame.yTicks);
        bottom.setTicks(frame.labelsX);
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
    plot_->paint(
        painter, image.deviceIndependentSize().toSize(), figure, layout,
        [&](const QPolygonF& line, const Stroke& stroke, const QRectF& area) {
            plot_->raster.draw(image, line, stroke, area, colours);
        },
        [&](const PlacedText& text, const QColor& colour) {
            paintText(painter, text, text.look.font(), colour);
        });
}

double exportScale(const Figure& figure, QSizeF size) {
    const QSizeF least = leastSize(figure);
    return std::min(
        {figure.fontSize / usualFontSize, size.width() / least.width(), size.height() / least.height()});
}

void FigurePainter::paintExport(QPaintDevice& device, const Figure& figure, QSizeF size, double scale,
                                const Checkpoint& checkpoint, const TextDrawer& drawText) {
    QCPPainter painter(&device);
    painter.setModes(QCPPainter::pmVectorized | QCPPainter::pmNonCosmetic | QCPPainter::pmNoCaching);
    const double own = exportScale(figure, size);
    size /= own;
    painter.scale(scale * own, scale * own);
    painter.fillRect(QRectF(QPointF(), size), Qt::white);
    const Colours colours{.isGrey = figure.palette == Palette::Grey};
    plot_->paint(
        painter, size.toSize(), figure, layOut(figure, size, colours),
        [&](const QPolygonF& line, const Stroke& stroke, const QRectF&) {
            if (isCancelled(checkpoint)) {
                return;  // Throwing would leave QCustomPlot in the middle of a layer
            }
            painter.setPen(colours.pen(stroke));
            painter.drawPolyline(line);
        },
        [&](const PlacedText& text, const QColor& colour) {
            drawText ? drawText(text, colour) : paintText(painter, text, text.look.font(), colour);
        });
}

}  // namespace plab
