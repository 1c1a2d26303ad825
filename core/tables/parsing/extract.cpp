#include "core/tables/parsing/extract.h"

#include <algorithm>
#include <boost/algorithm/string/replace.hpp>
#include <cmath>

#include "core/base/text.h"

namespace plab {
namespace {

std::string quotedForCsv(const std::string& text) {
    return '"' + boost::replace_all_copy(text, "\"", "\"\"") + '"';
}

std::string extractedCell(const Column& column, int row, bool isSpeltOut) {
    const bool hasLevel = column.hasFewLevels() && column.codes[row] != Column::noLevel;
    if (hasLevel && (isSpeltOut || !column.isNumeric() || column.wordCount > 0)) {
        return quotedForCsv(column.levels[column.codes[row]]);
    }
    if (std::isnan(column.numbers[row])) {
        return {};
    }

    return hasLevel && parseNumber(column.levels[column.codes[row]]) == column.numbers[row]
               ? column.levels[column.codes[row]]
               : exactText(column.numbers[row]);
}

}  // namespace

std::string extractOf(const Table& table, const std::set<int>& columns, const std::set<int>& labels,
                      bool keepsPlaces) {
    std::string text;
    const auto addLine = [&](const auto& cellOf) {
        for (int i = 0; i < table.width(); ++i) {
            if (columns.contains(i) || keepsPlaces || !table.hasHeader()) {
                text += (columns.contains(i) ? cellOf(table.columns[i]) : "") + ",";
            }
        }
        text.back() = '\n';
    };
    addLine([&table](const Column& column) { return table.hasHeader() ? quotedForCsv(column.name) : ""; });
    std::set<const Column*> speltOut;
    for (const int label : labels) {
        if (!std::ranges::all_of(table.columns[label].levels,
                                 [](const std::string& level) { return parseNumber(level).has_value(); })) {
            speltOut.insert(&table.columns[label]);
        }
    }
    for (int row = 0, line = 2; row < table.rowCount(); ++row, ++line) {
        for (; line < table.lines[row]; ++line) {
            text += '\n';
        }
        addLine([&](const Column& column) { return extractedCell(column, row, speltOut.contains(&column)); });
    }
    return text;
}

}  // namespace plab
