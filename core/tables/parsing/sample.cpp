#include "core/tables/parsing/sample.h"

#include <algorithm>
#include <functional>
#include <map>
#include <optional>
#include <tuple>

#include "core/base/errors.h"
#include "core/tables/parsing/cells.h"

namespace plab {
namespace {

std::deque<Record> firstRecords(std::string_view text, char separator, int firstLine,
                                std::string_view quotes) {
    constexpr int mostRows = 300;
    constexpr std::size_t mostBytes = 2 << 20;
    RecordReader reader(text, separator, quotes);
    reader.skipTo(firstLine);
    const std::size_t start = reader.position();
    std::deque<Record> rows;
    try {
        for (int counted = 0; counted < mostRows && rows.size() < 20 * std::size_t{mostRows} &&
                              (counted < 3 || reader.position() - start < mostBytes);) {
            Record& row = rows.emplace_back();
            const bool isRead = reader.next(row);
            if (row.filledCount() > 0) {
                counted += row.looksLikeComment() ? 0 : 1;
                continue;
            }
            rows.pop_back();
            if (!isRead) {
                break;
            }
        }
    } catch (const InputError&) {
        rows.pop_back();  // Another separator may close the quote. If none does, the reading proper says so.
    }
    return rows;
}

/// Spaces also stand inside cells, as in "class 1", where the rarer separators do not. Nor do numbers inside
/// a few texts outweigh a separator that gives every row one width.
bool outranksSpaces(const RowSample& other, const RowSample& spaces) {
    const bool isRegular =
        other.width > 1 && other.fullRows == std::ssize(other.rows) && other.fullRows > 2 * spaces.fullRows;
    return isRegular ||
           (other.separator != ',' && other.merit > 0 && 10 * other.fullRows >= 9 * spaces.fullRows);
}

}  // namespace

RowSample::RowSample(std::string_view text, char cellSeparator, int firstLine, std::string_view quotes)
    : separator(cellSeparator), rows(firstRecords(text, cellSeparator, firstLine, quotes)) {
    std::map<int, std::pair<int, int>> byWidth;  // Rows that hold a number, and all rows
    for (const Record& row : rows) {
        if (!row.looksLikeComment()) {
            auto& [withNumbers, all] = byWidth[static_cast<int>(row.cells.size())];
            withNumbers += std::ranges::any_of(row.cells, isNumeric) ? 1 : 0;
            ++all;
        }
    }
    if (!byWidth.empty()) {
        // A tie goes to the wider, since titles and R's headers are shorter than rows.
        width = std::ranges::max_element(byWidth.rbegin(), byWidth.rend(), {}, [](const auto& entry) {
                    return entry.second;
                })->first;
    }
    const auto fillsLast = [this](const Record& row) {
        return !row.looksLikeComment() && std::ssize(row.cells) >= width && !row.cells[width - 1].empty();
    };
    while (width > 1 && std::ranges::none_of(rows, fillsLast)) {
        --width;
    }
    std::vector<int> filled{0};
    std::vector<int> lead(width);  // Of numbers over other text
    for (const Record& row : rows) {
        if (!isFull(row) || row.looksLikeComment()) {
            continue;
        }
        ++fullRows;
        filled.push_back(row.filledCount());
        for (int column = 0; column < width; ++column) {
            const std::string_view cell = row.cells[column];
            if (isNumeric(cell)) {
                ++merit;
                lead[column] += 2;
            } else if (!isMissingNumber(cell)) {
                --lead[column];
                merit -= cell.find_first_of(",;\t|") != std::string_view::npos &&
                                 row.text.find('"') == std::string_view::npos
                             ? 1
                             : 0;
            }
        }
    }
    std::ranges::sort(filled);
    usualFilled = filled[filled.size() * 3 / 4];
    std::ranges::transform(lead, std::back_inserter(isNumericColumn),
                           [](int numbers) { return numbers > 0; });
}

bool RowSample::isFull(const Record& row) const {
    return std::ssize(row.cells) >= width &&
           std::all_of(row.cells.begin() + width, row.cells.end(), std::mem_fn(&std::string_view::empty));
}

RowSample bestSample(std::string_view text, int firstLine, std::string_view quotes) {
    std::optional<RowSample> best;
    const auto rank = [](const RowSample& sample) {
        return std::tuple(sample.merit, sample.width > 1, sample.fullRows);
    };
    for (const char separator : {',', '\t', ';', '|', ' '}) {
        RowSample sample(text, separator, firstLine, quotes);

        const bool isSettled = separator == ' ' && outranksSpaces(*best, sample);
        // In 1,5;2,5 or 1,5;a the comma is the decimal mark.
        const bool outranksComma = best && best->separator == ',' && separator != ' ' &&
                                   sample.merit == best->merit && sample.fullRows == best->fullRows;
        if (!best || (sample.width > 1 && !isSettled && (outranksComma || rank(sample) > rank(*best)))) {
            best.emplace(std::move(sample));
        }
    }
    if (best->separator == ' ') {
        RowSample wide(text, wideGap, firstLine, quotes);
        if (wide.width > 1 && wide.merit >= best->merit && wide.fullRows > best->fullRows) {
            return wide;
        }
    }
    return std::move(*best);
}

}  // namespace plab
