#include "core/figure/table_panel.h"

#include "core/base/text.h"

namespace plab {

namespace {

/// A long heading is broken at the space that is nearest its middle.
std::vector<std::string> linesOfHeading(const std::string& heading) {
    constexpr std::size_t longest = 14;
    const std::size_t middle = heading.size() / 2;
    const std::size_t before = heading.rfind(' ', middle);
    const std::size_t after = heading.find(' ', middle);
    const std::size_t cut = before != std::string::npos && middle - before < after - middle ? before : after;
    if (heading.size() <= longest || cut == std::string::npos) {
        return {heading};
    }
    return {heading.substr(0, cut), heading.substr(cut + 1)};
}

/// Adds the headings, and asks for the room in which neither they nor the numbers are cut short.
void addHeadings(Panel& panel, const NumberTable& table) {
    const bool hasAsides = !table.rows.empty() && !table.rows.front().asides.empty();
    bool hasTwoLines = hasAsides;
    double width = hasAsides ? 40 : 32;
    for (double x = 0; const NumberTable::Column& column : table.columns) {
        const std::vector<std::string> lines = linesOfHeading(column.heading);
        const std::vector<Label::Side> sides = lines.size() > 1
                                                   ? std::vector{Label::Side::Above, Label::Side::Below}
                                                   : std::vector{Label::Side::On};
        for (std::size_t i = 0; i < lines.size(); ++i) {
            panel.labels.push_back(
                {lines[i], x, 0.95, column.ink, Label::Style::Cell, {x - 0.5, x + 0.5}, {}, sides[i]});
            width = std::max(width, widthOfHeading(lines[i]));
        }
        hasTwoLines = hasTwoLines || lines.size() > 1;
        ++x;
    }
    panel.leastWidth = std::max(panel.leastWidth, width * (static_cast<double>(table.columns.size()) + 0.5));
    panel.leastHeight = std::max(panel.leastHeight, (hasTwoLines ? 29 : 15) * panel.y.range.length());
}

}  // namespace

double widthOfHeading(const std::string& heading) {
    constexpr double letterWidth = 5.6;
    constexpr double widest = 130;
    return std::min(widest, letterWidth * static_cast<double>(heading.size()));
}

Panel tablePanel(std::string title, const NumberTable& table) {
    const auto rows = static_cast<double>(table.rows.size());
    Panel panel{.title = std::move(title),
                .x = blankAxis({-0.5, static_cast<double>(table.columns.size()) - 0.5}),
                .y = {.range = {0.5 - std::max(rows, table.isShaded ? 0.0 : 4.0), 1.4}, .grid = false}};
    const auto textOf = [&table](double number) {
        if (table.format == NumberTable::Format::PerThousand) {
            return countText(std::llround(1000 * number));
        }
        return table.format == NumberTable::Format::Percent ? percentText(number) : fixedText(number, 3);
    };
    addHeadings(panel, table);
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
            const std::string series = row.heading + ":" + table.columns[i].heading;
            const Interval room{x - 0.5, x + 0.5};
            panel.labels.push_back(
                {textOf(number), x, row.asides.empty() ? y : y + 0.2, {}, Label::Style::Cell, room});
            panel.dots.push_back({series, {x}, {number}, {}, Dots::Symbol::None});
            if (!row.asides.empty() && !std::isnan(row.asides[i])) {
                panel.labels.push_back({"(" + textOf(row.asides[i]) + ")",
                                        x,
                                        y - 0.22,
                                        {Ink::Role::Muted},
                                        Label::Style::Cell,
                                        room});
                panel.dots.push_back(
                    {table.asideName + ":" + series, {x}, {row.asides[i]}, {}, Dots::Symbol::None});
            }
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
