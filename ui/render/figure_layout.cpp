#include "ui/render/figure_layout.h"

#include <QFontMetricsF>

#include <cmath>
#include <functional>
#include <numeric>

#include "ui/render/ticks.h"
#include "ui/style/theme.h"

namespace plab {
namespace {

constexpr double rightMargin = 24;
constexpr double headerPadding = 8;

constexpr int mostLegendLines = 4;

struct LayoutRow {
    std::size_t first = 0;
    std::size_t count = 0;
    double widths = 0;
    double header = 0;
    double footer = 0;
    double height = 0;
};

double widthOf(const QString& text, const QFont& font = plotFont()) {
    return QFontMetricsF(font).horizontalAdvance(text);
}

QString fitted(const std::string& text, double width, const QFont& font = plotFont()) {
    return QFontMetricsF(font).elidedText(toQt(text), Qt::ElideRight, width);
}

/// Lays out the title, note and legend from y = 0 down, and returns their height.
double layOutHeader(const Panel& panel, PanelFrame& frame, Interval across) {
    const QString title = fitted(panel.title, across.length(), titleFont());
    frame.title = {title, {across.low, 0, widthOf(title, titleFont()), textLine}};

    frame.legend.clear();
    double total = 0;
    for (const LegendEntry& entry : panel.legend) {
        const QString text =
            fitted(entry.text,
                   entry.isLong ? 320 : std::clamp(across.length() / 2 - legendSampleWidth - 8, 70.0, 170.0));
        frame.legend.push_back({text, {0, 0, widthOf(text), textLine}});
        total += legendSampleWidth + widthOf(text) + 14;
    }
    const double afterTitle = frame.title.box.right() + 10;
    const bool besideTitle = total <= across.high - afterTitle;
    double x = besideTitle ? across.high - total + 14 : across.low;
    int line = besideTitle || frame.legend.empty() ? 0 : 1;
    for (std::size_t i = 0; i < frame.legend.size(); ++i) {
        QRectF& box = frame.legend[i].box;
        if (x + legendSampleWidth + box.width() > across.high + 1 && x > across.low) {
            if (line == mostLegendLines) {
                frame.legend.resize(i);
                break;
            }
            x = across.low;
            ++line;
        }
        box.moveTo(x + legendSampleWidth, line * textLine);
        x = box.right() + 14;
    }

    const double room = across.high - afterTitle - (besideTitle ? total : 0);
    std::string note = panel.note;
    while (widthOf(toQt(note)) > room && note.find("; ") != std::string::npos) {
        note.erase(note.rfind("; "));  // Whole clauses go before any word is cut
    }
    frame.note = {room > 60 ? fitted(note, room) : QString(), {afterTitle, 0, room, textLine}};
    return (line + 1) * textLine + headerPadding;
}

double leftMarginOf(const Panel& panel, const PanelFrame& frame) {
    double widest = 16;
    for (const Tick& tick : frame.yTicks) {
        widest = std::max(widest, widthOf(toQt(tick.label)));
    }
    return std::ceil(widest) + (panel.y.title.empty() || panel.y.isSymbol ? 18 : 34);
}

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

/// Sets each panel's left and right, and each row's header and footer.
void placeAcross(const Figure& figure, double width, std::vector<LayoutRow>& rows, FigureLayout& layout) {
    double sharedMargin = 0;
    for (const LayoutRow& row : rows) {
        sharedMargin = std::max(sharedMargin, leftMarginOf(figure.panels[row.first], layout[row.first]));
    }
    for (LayoutRow& row : rows) {
        const double unit = (width - rightMargin + 12) / row.widths;
        double end = 0;
        row.header = 0;
        for (std::size_t column = 0; column < row.count; ++column) {
            const std::size_t i = row.first + column;
            const Panel& panel = figure.panels[i];
            PanelFrame& frame = layout[i];
            const double start = std::exchange(end, end + unit * panel.width);
            const double left = std::round(start + (column == 0 ? sharedMargin : leftMarginOf(panel, frame)));
            frame.x = {panel.x.range, panel.x.logarithmic, {left, std::max(left + 1, std::round(end - 12))}};
            const bool nextIsAlone = i + 2 >= figure.panels.size() || !figure.panels[i + 2].besidePrevious;
            frame.labelsX = !(row.count == 1 && panel.overInput && i + 1 < figure.panels.size() &&
                              figure.panels[i + 1].overInput && nextIsAlone);
            frame.labelsX = frame.labelsX && !panel.x.isBlank();
            row.header = std::max(row.header, layOutHeader(panel, frame, frame.x.pixels));
            row.footer = std::max(row.footer, frame.labelsX ? (panel.x.isSymbol ? 22.0 : 42.0) : 2.0);
        }
    }
}

void moveHeader(PanelFrame& frame, double down) {
    frame.title.box.translate(0, down);
    frame.note.box.translate(0, down);
    for (PlacedText& entry : frame.legend) {
        entry.box.translate(0, down);
    }
}

void placeDown(const Figure& figure, double height, std::vector<LayoutRow>& rows, FigureLayout& layout) {
    const int strips = std::transform_reduce(figure.panels.begin(), figure.panels.end(), 0, std::plus(),
                                             std::mem_fn(&Panel::rows));
    const double stripHeight =
        std::clamp(0.25 * height / std::max(strips, 1), 12.0, std::clamp(height / 32, 16.0, 22.0));
    double spare = height;
    double weights = 0;
    for (const LayoutRow& row : rows) {
        const Panel& panel = figure.panels[row.first];
        spare -= row.header + row.footer + panel.rows * stripHeight;
        weights += panel.rows == 0 ? panel.weight : 0;
    }
    double top = 0;
    for (LayoutRow& row : rows) {
        const Panel& first = figure.panels[row.first];
        if (first.rows > 0) {
            row.height = first.rows * stripHeight + (weights == 0 ? spare : 0);
        } else {
            row.height = spare * first.weight / weights;
        }
        const double areaTop = std::round(top + row.header);
        const double areaBottom = std::max(areaTop + 1, std::round(top + row.header + row.height));
        for (std::size_t i = row.first; i < row.first + row.count; ++i) {
            const Axis& axis = figure.panels[i].y;
            PanelFrame& frame = layout[i];
            frame.y = {axis.range, axis.logarithmic, {areaBottom, areaTop}};
            frame.area =
                QRectF(QPointF(frame.x.pixels.low, areaTop), QPointF(frame.x.pixels.high, areaBottom));
            moveHeader(frame, std::round(top + headerPadding - 3));
        }
        top += row.header + row.height + row.footer;
    }
}

/// If it `centres`, the height that is left over goes equally above and below.
void keepShape(PanelFrame& frame, double heightPerWidth, bool centres) {
    if (heightPerWidth <= 0) {
        return;
    }
    const QSize size =
        QSizeF(1, heightPerWidth).scaled(frame.area.size(), Qt::KeepAspectRatio).toSize().expandedTo({1, 1});
    const double down = centres ? std::floor((frame.area.height() - size.height()) / 2) : 0;
    frame.area = QRectF(frame.area.topLeft() + QPointF(0, down), size);
    frame.x.pixels.high = frame.area.right();
    frame.y.pixels = {frame.area.bottom(), frame.area.top()};
    moveHeader(frame, down);
}

std::vector<Tick> horizontalTicks(const Axis& axis, double pixels) {
    const double least = std::clamp(pixels / 7, 30.0, 64.0);
    double widest = 0;
    for (const Tick& tick : ticksFor(axis, pixels, least)) {
        widest = std::max(widest, widthOf(toQt(tick.label)));
    }
    return ticksFor(axis, pixels, std::max(least, widest + 16));
}

}  // namespace

double Scale::toPixel(double value) const {
    const double fraction =
        logarithmic ? std::log(std::max(value, 1e-300) / range.low) / std::log(range.high / range.low)
                    : (value - range.low) / range.length();
    return pixels.at(std::clamp(fraction, -1e4, 1e4));
}

double Scale::toValue(double pixel) const {
    const double fraction = (pixel - pixels.low) / pixels.length();
    return logarithmic ? range.low * std::pow(range.high / range.low, fraction) : range.at(fraction);
}

QFont titleFont() {
    return plotFont(13, true);
}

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
    FigureLayout layout(figure.panels.size(), {.colours = colours});
    std::vector<LayoutRow> rows = rowsOf(figure);
    // Tick labels decide the margins, which decide the headers and so the heights, which decide the ticks.
    for (int pass = 0; pass < 2; ++pass) {
        for (std::size_t i = 0; i < layout.size(); ++i) {
            layout[i].yTicks =
                ticksFor(figure.panels[i].y, pass == 0 ? size.height() / 2 : layout[i].area.height(),
                         figure.panels[i].overPlane ? 24 : 34);
            for (Tick& tick : layout[i].yTicks) {
                tick.label = fitted(tick.label, std::max(60.0, size.width() / 6)).toStdString();
            }
        }
        placeAcross(figure, size.width(), rows, layout);
        placeDown(figure, size.height(), rows, layout);
    }
    for (std::size_t i = 0; i < layout.size(); ++i) {
        keepShape(layout[i], figure.panels[i].heightPerWidth,
                  std::ranges::all_of(figure.panels, &Panel::overPlane));
        layout[i].xTicks = horizontalTicks(figure.panels[i].x, layout[i].area.width());
    }
    return layout;
}

}  // namespace plab
