#include "ui/render/layout/plot_board.h"

#include "ui/style/theme.h"

#include <QCoreApplication>

#include <algorithm>
#include <span>
#include <utility>

namespace plab {

namespace {

constexpr int rightMargin = 4;

/// Whether a panel lies alone over another that will label the axis for both.
bool sharesAxisBelow(const std::vector<Panel>& panels, std::size_t i) {
    const auto isAlone = [&panels](std::size_t at) {
        return at < panels.size() && panels[at].overInput &&
               (at == 0 || !panels[at].besidePrevious || panels[at - 1].spansRows) &&
               (at + 1 == panels.size() || !panels[at + 1].besidePrevious);
    };
    return isAlone(i) && isAlone(i + 1);
}

/// A row or a column of a grid.
struct GridLine {
    double weight;
    double fixed;  ///< Its margins, and whatever else does not stretch
};

/// QCustomPlot stretches cells with their margins. These factors give the areas inside them their weights.
QList<double> stretchFactors(const std::vector<GridLine>& lines, double room) {
    double weights = 1e-9;
    for (const GridLine& line : lines) {
        weights += line.weight;
        room -= line.fixed;
    }
    QList<double> factors;
    for (const GridLine& line : lines) {
        factors.append(line.fixed + std::max(1.0, room * line.weight / weights));
    }
    return factors;
}

}  // namespace

PlotBoard::PlotBoard() {
    // This removes its first replot, which could meet another thread's painting.
    QCoreApplication::removePostedEvents(this);
    setAutoAddPlottableToLegend(false);
    plotLayout()->clear();
    plotLayout()->setColumnSpacing(0);
}

void PlotBoard::makeRows(const std::vector<std::size_t>& lengths, bool hasSide) {
    clearPlottables();
    groups_.clear();
    plotLayout()->clear();
    rows_.clear();
    rects_.clear();
    side_ = hasSide ? rects_.emplace_back(new PanelRect(this, drawLine_)) : nullptr;
    if (hasSide) {
        plotLayout()->addElement(0, 0, side_);
    }
    stack_ = new QCPLayoutGrid;
    plotLayout()->addElement(0, hasSide ? 1 : 0, stack_);
    stack_->setRowSpacing(0);

    QCPMarginGroup* ends = groups_.emplace_back(std::make_unique<QCPMarginGroup>(this)).get();
    for (const std::size_t length : std::span(lengths).subspan(hasSide ? 1 : 0)) {
        Row& row = rows_.emplace_back(Row{new QCPLayoutGrid, {}});
        stack_->addElement(stack_->rowCount(), 0, row.grid);
        row.grid->setColumnSpacing(0);
        QCPMarginGroup* level = groups_.emplace_back(std::make_unique<QCPMarginGroup>(this)).get();
        for (int i = 0; std::cmp_less(i, length); ++i) {
            PanelRect* rect = row.rects.emplace_back(rects_.emplace_back(new PanelRect(this, drawLine_)));
            row.grid->addElement(0, i, rect);
            rect->setMarginGroup(QCP::msTop | QCP::msBottom, level);
        }
        row.rects.front()->setMarginGroup(length == 1 ? QCP::msLeft | QCP::msRight : QCP::msLeft, ends);
    }
}

void PlotBoard::shareOutRoom() {
    plotLayout()->update(QCPLayoutElement::upMargins);
    const double sideWidth = side_ != nullptr ? side_->panel().width : 0;
    if (side_ != nullptr) {
        plotLayout()->setColumnStretchFactors({sideWidth, 1});
    }
    std::vector<GridLine> down;
    int strips = 0;
    for (const Row& row : rows_) {
        std::vector<GridLine> across;
        for (const PanelRect* rect : row.rects) {
            across.push_back({rect->panel().width, 1.0 * rect->margins().left() + rect->margins().right()});
        }
        row.grid->setColumnStretchFactors(
            stretchFactors(across, plotLayout()->rect().width() / (1 + sideWidth)));
        const PanelRect& first = *row.rects.front();
        strips += first.panel().rows;
        down.push_back({first.panel().rows > 0 ? 0 : first.panel().weight,
                        1.0 * first.margins().top() + first.margins().bottom()});
    }
    // Lines of text keep their height, unless there is nothing else to fill the room.
    const double room = plotLayout()->rect().height();
    const double strip =
        std::clamp(0.25 * room / std::max(strips, 1), 12.0, std::clamp(room / 32, 16.0, 22.0));
    const bool hasPlots = std::ranges::any_of(down, [](const GridLine& line) { return line.weight > 0; });
    for (std::size_t i = 0; i < rows_.size(); ++i) {
        const int lines = rows_[i].rects.front()->panel().rows;
        (hasPlots ? down[i].fixed : down[i].weight) += lines * strip;
    }
    stack_->setRowStretchFactors(stretchFactors(down, room));
    plotLayout()->update(QCPLayoutElement::upLayout);
}

void PlotBoard::arrange(const Figure& figure, Colours colours, LegendPlace place) {
    QStringList titles;
    for (std::size_t i = 0; i < rects_.size(); ++i) {
        const Panel& panel = figure.panels[i];
        titles.append(toQt(panel.title));
        rects_[i]->setPanel(panel, colours, !sharesAxisBelow(figure.panels, i) && !panel.x.isBlank(),
                            rects_[i]->layout() == rows_.back().grid);
    }
    const auto sharer =
        std::ranges::find_if(rects_, [](const PanelRect* rect) { return rect->panel().sharesLegend; });
    const int top = sharer != rects_.end() ? (*sharer)->planFiguresLegend(viewport().width()) : 0;
    plotLayout()->setMargins({0, top, rightMargin, figure.caption.empty() ? 0 : static_cast<int>(textLine)});
    // Tick labels decide the margins, which decide the headers and so the heights, which decide the ticks.
    for (int pass = 0; pass < 3; ++pass) {
        for (PanelRect* rect : rects_) {
            rect->planSides(place);
        }
        shareOutRoom();
        for (PanelRect* rect : rects_) {
            rect->planHeader(titles);
        }
        shareOutRoom();
    }
    std::ranges::for_each(rects_, &PanelRect::finish);
}

FigureLayout PlotBoard::layOut(const Figure& figure, QSizeF size, Colours colours) {
    const std::vector<std::size_t> lengths = rowLengths(figure);
    const bool hasSide = lengths.size() > 1 && figure.panels[0].spansRows;
    if (stack_ == nullptr || lengths != lengths_ || hasSide != (side_ != nullptr)) {
        lengths_ = lengths;
        makeRows(lengths, hasSide);
    }
    if (rects_.empty()) {
        return {};
    }
    plotLayout()->setAutoMargins(QCP::msNone);
    setViewport({0, 0, static_cast<int>(size.width()), static_cast<int>(size.height())});
    arrange(figure, colours, figure.legend);

    // Where a legend above would crowd a small plot, it goes on the plot if there is a clear place.
    if (const Panel& first = figure.panels.front();
        figure.legend == LegendPlace::Auto && rects_.size() == 1 && !first.overPlane &&
        std::ranges::count(first.dots, Dots::Symbol::Speck, &Dots::symbol) == 0 && !first.legend.empty() &&
        rects_[0]->margins().top() > 0.15 * size.height()) {
        arrange(figure, colours, LegendPlace::Inside);
        if (!rects_[0]->hasClearLegend()) {
            arrange(figure, colours, figure.legend);
        }
    }
    if (!figure.caption.empty()) {
        const TextLook look{.ink = {Ink::Role::Muted}};
        rects_.back()->frame().texts.push_back(
            textAt(shortened(toQt(figure.caption), size.width() - 16, look), {8, size.height() - 10},
                   Qt::AlignLeft, look));
    }
    FigureLayout frames;
    std::ranges::transform(rects_, std::back_inserter(frames), &PanelRect::frame);
    return frames;
}

void PlotBoard::paint(QCPPainter& painter, LineDrawer drawLine, const TextDrawer& drawText) {
    drawLine_ = std::move(drawLine);
    painter.setRenderHint(QPainter::LosslessImageRendering);
    draw(&painter);
    drawLine_ = nullptr;
    painter.setRenderHint(QPainter::Antialiasing);
    for (PanelRect* rect : rects_) {
        paintWords(painter, rect->frame(), drawText);
    }
}

}  // namespace plab
