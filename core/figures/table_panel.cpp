#include "core/figures/table_panel.h"

#include "core/base/text.h"

namespace plab {

Panel tablePanel(std::string title, const NumberTable& table) {
    const auto rows = static_cast<double>(table.rows.size());
    Panel panel{.title = std::move(title),
                .x = blankAxis({-0.5, static_cast<double>(table.columns.size()) - 0.5}),
                .y = {.range = {0.5 - std::max(rows, table.isShaded ? 0.0 : 4.0), 1.4}, .grid = false}};
    for (double x = 0; const NumberTable::Column& column : table.columns) {
        panel.labels.push_back({column.heading, x, 0.9, column.ink, Label::Style::Cell, {x - 0.5, x + 0.5}});
        ++x;
    }
    for (double y = 0; const NumberTable::Row& row : table.rows) {
        panel.y.ticks.push_back({y, row.heading});
        if (row.isTruth) {
            panel.shades.push_back({"", everywhere, {y - 0.5, y + 0.5}, {Ink::Role::Shade}});
        }
        for (std::size_t i = 0; i < row.numbers.size(); ++i) {
            const auto x = static_cast<double>(i);
            const double number = row.numbers[i];
            if (std::isnan(number)) {
                continue;
            }
            if (table.isShaded) {
                panel.boxes.push_back({"",
                                       {x - 0.48, x + 0.48},
                                       {y - 0.47, y + 0.47},
                                       table.columns[i].ink.faded(0.05 + 0.5 * std::sqrt(number))});
            }
            panel.labels.push_back({table.inPercent ? percentText(number) : fixedText(number, 3),
                                    x,
                                    y,
                                    {},
                                    Label::Style::Cell,
                                    {x - 0.5, x + 0.5}});
            panel.dots.push_back(
                {row.heading + ":" + table.columns[i].heading, {x}, {number}, {}, Dots::Symbol::None});
        }
        --y;
    }
    if (table.rows.empty()) {
        panel.y = blankAxis(panel.y.range);
    }
    return panel;
}

Panel messagePanel(std::string title, const std::string& reason) {
    return {.title = std::move(title),
            .whyOff = reason,
            .x = blankAxis(),
            .y = blankAxis(),
            .shades = {{"", everywhere, everywhere, {Ink::Role::Shade}}},
            .labels = {{reason, 0.5, 0.5, {Ink::Role::Muted}}}};
}

}  // namespace plab
