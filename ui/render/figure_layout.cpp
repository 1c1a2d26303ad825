#include "ui/render/figure_layout.h"

#include <cmath>

#include "ui/render/axis_layout.h"
#include "ui/render/header_layout.h"
#include "ui/style/theme.h"

namespace plab {
namespace {

constexpr double betweenCells = 16;
constexpr double rightMargin = 4;

struct LayoutRow {
    std::size_t first = 0;
    std::size_t count = 0;
    double widths = 0;
    double header = 0;
    double footer = 0;
    double top = 0;
};

std::vector<LayoutRow> rowsOf(const Figure& figure) {
    std::vector<LayoutRow> rows;
    for (std::size_t i = 0; i < figure.panels.size(); ++i) {
        if (rows.empty() || !figure.panels[i].besidePrevious) {
            rows.push_back({.first = i});
        }
        ++rows.back().count;
        rows.back().widths += figure.panels[i].width;
    }
    return rows;
}

/// What a panel needs around its area.
struct Cell {
    Interval across;     ///< With its margins
    Interval titleRoom;  ///< Of its y axis
    LeftAxis left;
    Header header;
    LegendPlace legend = LegendPlace::Top;
    QSizeF legendSize;
    double right = 0;  ///< For a colour bar and a legend
};

class Arrangement {
public:
    Arrangement(const Figure& figure, QSizeF size, Colours colours, LegendPlace legend)
        : figure_(figure),
          size_(size.width(), size.height() - (figure.caption.empty() ? 0 : textLine)),
          legend_(legend),
          rows_(rowsOf(figure)),
          cells_(figure.panels.size()),
          frames_(figure.panels.size(), {.colours = colours}) {
        for (std::size_t i = 0; i < cells_.size(); ++i) {
            titles_.append(toQt(figure.panels[i].title));
            frames_[i].area = QRectF(QPointF(), size);
            cells_[i].across = {0, size.width()};
            cells_[i].titleRoom = {0, size.height()};
        }
        // Tick labels decide the margins, which decide the headers and so the heights, which decide the
        // ticks.
        for (int pass = 0; pass < 3; ++pass) {
            planCells();
            placeAcross();
            placeDown();
        }
        for (const LayoutRow& row : rows_) {
            for (std::size_t i = row.first; i < row.first + row.count; ++i) {
                placeTexts(i, row);
            }
        }
        if (!figure.caption.empty() && !frames_.empty()) {
            const TextLook look{.ink = {Ink::Role::Muted}};
            frames_.back().texts.push_back(textAt(shortened(toQt(figure.caption), size.width() - 16, look),
                                                  {8, size_.height() + 8}, Qt::AlignLeft, look));
        }
    }

    FigureLayout& frames() { return frames_; }
    /// The share of the height that the first row's header takes.
    double headerShare() const { return rows_.front().header / size_.height(); }
    bool hasClearLegend() const { return !frames_.front().legendBox.isEmpty() && coveredByLegends_ == 0; }

private:
    void planCells() {
        for (std::size_t i = 0; i < cells_.size(); ++i) {
            const Panel& panel = figure_.panels[i];
            const QRectF area = frames_[i].area;
            Cell& cell = cells_[i];
            cell.left = planLeftAxis(panel, area.height(), cell.titleRoom.length(), cell.across.length());
            cell.legend = LegendPlace::Top;
            if (!panel.legend.empty() && (legend_ == LegendPlace::Right || legend_ == LegendPlace::Inside)) {
                cell.legendSize = legendColumnSize(
                    panel,
                    (legend_ == LegendPlace::Right ? 0.36 * cell.across.length() : 0.7 * area.width()));
                const bool fits =
                    panel.rows == 0 && !panel.x.isBlank() && cell.legendSize.height() + 6 <= area.height();
                cell.legend = fits ? legend_ : LegendPlace::Top;
            }
            cell.right =
                barMargin(panel.bar) + (cell.legend == LegendPlace::Right ? cell.legendSize.width() : 0);
        }
    }

    /// Whether a panel lies over another that will label the axis for both.
    bool sharesAxisBelow(std::size_t i, const LayoutRow& row) const {
        const std::vector<Panel>& panels = figure_.panels;
        return row.count == 1 && panels[i].overInput && i + 1 < panels.size() && panels[i + 1].overInput &&
               (i + 2 == panels.size() || !panels[i + 2].besidePrevious);
    }

    /// Sets each panel's left and right, and each row's header and footer. Rows line up at both ends.
    void placeAcross() {
        double sharedLeft = 0;
        double sharedRight = 0;
        for (const LayoutRow& row : rows_) {
            sharedLeft = std::max(sharedLeft, cells_[row.first].left.margin());
            sharedRight = std::max(sharedRight, row.count == 1 ? cells_[row.first].right : 0);
        }
        for (LayoutRow& row : rows_) {
            const auto leftOf = [&](std::size_t i) {
                return i == row.first ? sharedLeft : cells_[i].left.margin();
            };
            const auto rightOf = [&](std::size_t i) {
                return betweenCells + (row.count == 1 ? sharedRight : cells_[i].right);
            };
            double spare = size_.width() - rightMargin;
            for (std::size_t i = row.first; i < row.first + row.count; ++i) {
                spare -= leftOf(i) + rightOf(i);
            }
            row.header = row.footer = 0;
            double start = 0;
            for (std::size_t i = row.first; i < row.first + row.count; ++i) {
                const double left = std::round(start + leftOf(i));
                const double right =
                    left + std::max(1.0, std::floor(spare * figure_.panels[i].width / row.widths));
                cells_[i].across = {start + 3, right + rightOf(i) - 1};
                start = right + rightOf(i);
                fillCell(i, row, {left, right});
            }
        }
    }

    void fillCell(std::size_t i, LayoutRow& row, Interval pixels) {
        const Panel& panel = figure_.panels[i];
        Cell& cell = cells_[i];
        PanelFrame& frame = frames_[i];
        frame.x = {panel.x.range, panel.x.logarithmic, pixels};
        frame.labelsX = !sharesAxisBelow(i, row) && !panel.x.isBlank();
        cell.header = layOutHeader(panel, {pixels.low, pixels.high + (panel.bar.inks.empty() ? 0 : 20)},
                                   titles_, cell.legend == LegendPlace::Top);
        row.header = std::max(row.header, cell.header.height(panel));
        const double bare = &row == &rows_.back() ? 8 : 3;
        row.footer = std::max(row.footer, frame.labelsX ? bottomMargin(panel.x, underArea(i)) : bare);
    }

    /// Clear of the y axis's title.
    Interval underArea(std::size_t i) const {
        return {frames_[i].x.pixels.low - cells_[i].left.tickWidth - 6, cells_[i].across.high};
    }

    void placeDown() {
        int strips = 0;
        double weights = 0;
        double spare = size_.height();
        for (const LayoutRow& row : rows_) {
            const Panel& panel = figure_.panels[row.first];
            strips += panel.rows;
            weights += panel.rows == 0 ? panel.weight : 0;
            spare -= row.header + row.footer;
        }
        double strip = std::clamp(0.25 * size_.height() / std::max(strips, 1), 12.0,
                                  std::clamp(size_.height() / 32, 16.0, 22.0));
        strip = weights == 0 ? spare / std::max(strips, 1) : strip;
        spare -= strips * strip;
        double top = 0;
        for (LayoutRow& row : rows_) {
            const Panel& first = figure_.panels[row.first];
            const double height =
                first.rows > 0 ? first.rows * strip : spare * first.weight / std::max(weights, 1e-9);
            const double areaTop = std::round(top + row.header);
            const double areaBottom = std::max(areaTop + 1, std::round(top + row.header + height));
            row.top = std::exchange(top, top + row.header + height + row.footer);
            for (std::size_t i = row.first; i < row.first + row.count; ++i) {
                const Axis& axis = figure_.panels[i].y;
                PanelFrame& frame = frames_[i];
                frame.y = {axis.range, axis.logarithmic, {areaBottom, areaTop}};
                frame.area =
                    QRectF(QPointF(frame.x.pixels.low, areaTop), QPointF(frame.x.pixels.high, areaBottom));
                cells_[i].titleRoom = {row.top + 4, top - 3};
            }
        }
    }

    void placeTexts(std::size_t i, const LayoutRow& row) {
        const Panel& panel = figure_.panels[i];
        const Cell& cell = cells_[i];
        PanelFrame& frame = frames_[i];
        cell.header.addTo(frame, std::round(row.top + 5));
        placeLeftAxis(panel.y, cell.left, cell.titleRoom, frame);
        placeBottomAxis(panel.x, underArea(i), frame);
        placeBar(panel, frame);
        FreeRoom room(panel, frame);
        if (cell.legend == LegendPlace::Right) {
            placeLegendColumn(
                panel, {frame.area.topRight() + QPointF(barMargin(panel.bar) + 14, -4), cell.legendSize},
                frame);
        } else if (cell.legend == LegendPlace::Inside) {
            frame.legendBox = placeOnPlot(cell.legendSize.boundedTo(frame.area.size()), frame.area, room);
            coveredByLegends_ += room.covered(frame.legendBox);
            room.take(frame.legendBox);
            placeLegendColumn(panel, frame.legendBox, frame);
        }
        placeLabels(panel, room, frame);
    }

    const Figure& figure_;
    QSizeF size_;
    LegendPlace legend_;
    QStringList titles_;
    std::vector<LayoutRow> rows_;
    std::vector<Cell> cells_;
    FigureLayout frames_;
    int coveredByLegends_ = 0;
};

}  // namespace

QSizeF leastSize(const Figure& figure) {
    QSizeF least(0, 44);
    for (const LayoutRow& row : rowsOf(figure)) {
        const int strips = figure.panels[row.first].rows;
        least = {
            std::max(least.width(), 60 + 210 * row.widths),
            least.height() + (strips > 0 || figure.panels[row.first].weight == 0 ? 30 + 14 * strips : 115)};
    }
    return least;
}

FigureLayout layOut(const Figure& figure, QSizeF size, Colours colours) {
    Arrangement asked(figure, size, colours, figure.legend);
    // Where a legend above would crowd a small plot, it goes on the plot if there is a clear place.
    if (figure.legend == LegendPlace::Auto && figure.panels.size() == 1 && !figure.panels[0].overPlane &&
        !figure.panels[0].legend.empty() && asked.headerShare() > 0.15) {
        if (Arrangement inside(figure, size, colours, LegendPlace::Inside); inside.hasClearLegend()) {
            return std::move(inside.frames());
        }
    }
    return std::move(asked.frames());
}

}  // namespace plab
