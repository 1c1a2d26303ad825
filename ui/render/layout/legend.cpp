#include "ui/render/layout/legend.h"

#include "ui/render/mark_painter.h"
#include "ui/style/theme.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace plab {

namespace {

constexpr TextLook legendLook{.size = 11};
constexpr int sampleWidth = 24;
constexpr int beforeText = sampleWidth + 5;
constexpr int betweenEntries = 12;
constexpr int entryLine = 15;
constexpr QMargins aroundColumn(4, 2, 4, 2);

int widthOfEntry(const QString& text) {
    return beforeText + static_cast<int>(std::ceil(legendLook.widthOf(text)));
}

QStringList entriesWithin(const Panel& panel, double width) {
    QStringList whole;
    std::ranges::transform(panel.legend, std::back_inserter(whole),
                           [](const LegendEntry& entry) { return toQt(entry.text); });
    QStringList cut;
    for (const QString& text : whole) {
        cut.append(shortened(text, width - beforeText - 1, legendLook, whole));
    }
    return cut;
}

std::vector<int> columnWidths(const QStringList& entries, int columns) {
    std::vector<int> widths(columns);
    for (int i = 0; i < entries.size(); ++i) {
        widths[i % columns] = std::max(widths[i % columns], widthOfEntry(entries[i]));
    }
    return widths;
}

/// The most that any of these columns may take, when the wide ones share the room that the narrow ones leave.
double widestColumn(std::vector<int> widths, double room) {
    std::ranges::sort(widths, std::greater());
    room -= static_cast<double>(widths.size() - 1) * betweenEntries;
    while (widths.size() > 1 && widths.back() <= room / static_cast<double>(widths.size())) {
        room -= widths.back();
        widths.pop_back();
    }
    return room / static_cast<double>(widths.size());
}

LegendPlan gridOf(const QStringList& entries, int columns) {
    const std::vector<int> widths = columnWidths(entries, columns);
    const int lines = (static_cast<int>(entries.size()) + columns - 1) / columns;
    return {entries,
            columns,
            false,
            {std::reduce(widths.begin(), widths.end()) + (columns - 1) * betweenEntries, lines * entryLine}};
}

}  // namespace

LegendPlan LegendPlan::inLines(const Panel& panel, double width) {
    constexpr int mostLines = 4;
    constexpr double leastEntry = 70;
    constexpr double easyEntry = 130;
    const auto count = static_cast<int>(panel.legend.size());
    const auto proportionOf = [width](int parts) {
        return (width + betweenEntries) / parts - betweenEntries;
    };
    const QStringList whole = entriesWithin(panel, width);
    // Names are shortened only to keep to two lines, or failing that, to show them all.
    for (int lines = 1; lines <= std::min(count, mostLines); ++lines) {
        const int columns = (count + lines - 1) / lines;
        if (LegendPlan plan = gridOf(whole, columns); plan.size.width() <= width) {
            return plan;
        }
        if (lines > 1 && proportionOf(columns) >= (lines < mostLines ? easyEntry : leastEntry)) {
            return gridOf(entriesWithin(panel, widestColumn(columnWidths(whole, columns), width)), columns);
        }
    }
    const int columns =
        std::max(1, static_cast<int>((width + betweenEntries) / (leastEntry + 20 + betweenEntries)));
    QStringList entries = entriesWithin(panel, proportionOf(columns));
    const bool isCutShort = count > columns * mostLines;
    if (isCutShort) {
        entries.resize(columns * mostLines - 1);
        entries.append(shortened(QObject::tr("+%1 more").arg(count - entries.size()),
                                 proportionOf(columns) - beforeText - 1, legendLook));
    }
    LegendPlan plan = entries.isEmpty() ? LegendPlan{} : gridOf(entries, columns);
    plan.isCutShort = isCutShort;
    return plan;
}

LegendPlan LegendPlan::inColumn(const Panel& panel, double mostWidth) {
    LegendPlan plan = gridOf(entriesWithin(panel, mostWidth - aroundColumn.left() - aroundColumn.right()), 1);
    plan.size = plan.size.grownBy(aroundColumn);
    return plan;
}

class Legend::Entry : public QCPAbstractLegendItem {
public:
    explicit Entry(Legend* legend) : QCPAbstractLegendItem(legend), legend_(*legend) {}

    const LegendEntry* shown = nullptr;

protected:
    void draw(QCPPainter* painter) override {
        if (shown != nullptr) {
            const QRectF box = rect();
            painter->setRenderHint(QPainter::Antialiasing);
            paintSample(*painter, *legend_.panel_, *shown,
                        {box.left(), box.center().y() - 5, sampleWidth, 10}, legend_.frame_);
        }
    }

private:
    const Legend& legend_;
};

Legend::Legend(QCustomPlot* plot, PanelFrame& frame) : frame_(frame) {
    initializeParentPlot(plot);
    setLayer("legend");
    setFillOrder(foColumnsFirst);
    setAutoMargins(QCP::msNone);
    setRowSpacing(0);
    setColumnSpacing(betweenEntries);
}

void Legend::place(const Panel& panel, const LegendPlan& plan, QPoint topLeft, bool hasBox) {
    panel_ = &panel;
    hasBox_ = hasBox;
    if (plan.entries.size() != std::ssize(entries_) || plan.columns != wrap()) {
        clear();
        entries_.clear();
        setWrap(plan.columns);
        while (std::ssize(entries_) < plan.entries.size()) {
            addItem(entries_.emplace_back(new Entry(this)));
        }
    }
    for (int i = 0; i < plan.entries.size(); ++i) {
        entries_[i]->shown = plan.isCutShort && i + 1 == plan.entries.size() ? nullptr : &panel.legend[i];
        entries_[i]->setMinimumSize(widthOfEntry(plan.entries[i]), entryLine);
    }
    setMargins(hasBox ? aroundColumn : QMargins());
    setOuterRect({topLeft, plan.size});
    update(upLayout);
    for (int i = 0; i < plan.entries.size(); ++i) {
        const QRectF box = entries_[i]->rect();
        frame_.texts.push_back(
            textAt(plan.entries[i], {box.left() + beforeText, box.center().y()}, Qt::AlignLeft, legendLook));
    }
}

void Legend::draw(QCPPainter* painter) {
    if (hasBox_) {
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setPen(QPen(frame_.colours.of({Ink::Role::Rejected}), 0.8));
        painter->setBrush(frame_.colours.of({Ink::Role::Paper, 0, 0.9}));
        painter->drawRoundedRect(QRectF(outerRect()), 2, 2);
    }
}

}  // namespace plab
