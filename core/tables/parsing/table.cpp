#include "core/tables/parsing/table.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <set>
#include <utility>

#include "core/base/errors.h"
#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/tables/parsing/cells.h"
#include "core/tables/parsing/gap_rule.h"
#include "core/tables/parsing/records.h"

namespace plab {
namespace {

/// Returns where the last four lines that are not blank start.
std::size_t startOfLastLines(std::string_view text) {
    for (int i = 0; i < 4; ++i) {
        text = text.substr(0, text.find_last_not_of(" \t\r\n,;") + 1);
        text = text.substr(0, text.find_last_of("\r\n") + 1);
    }
    return text.size();
}

class TableBuilder {
public:
    TableBuilder(const TableLayout& layout, const ReadingOptions& options)
        : table{.layout = layout, .columns = std::vector<Column>(layout.width), .options = options},
          gaps_(layout, options),
          values_(layout.width) {
        table.notes.assign(layout.note.empty() ? 0 : 1, layout.note);
        std::set<std::string> taken;
        for (int i = 0; Column & column : table.columns) {
            column.heading = table.hasHeader() ? layout.names[i] : "";
            column.declared = layout.declared.empty() ? Declaration{} : layout.declared[i];
            ++i;
            const bool isUsable = !column.heading.empty() && column.heading.size() < limits::nameLength;
            column.name = isUsable ? column.heading : fmt::format("column {}", i);
            while (!taken.insert(column.name).second) {
                column.name += fmt::format(" ({})", i);
            }
        }
    }

    void notePreamble(std::string_view text, int skipLines) {
        RecordReader reader(text, table.layout.separator, "\n");  // A title's quotes need not close
        Record row;
        const int start = table.hasHeader() ? table.layout.headerLine : table.layout.firstLine;
        while (!table.layout.isArff && reader.next(row) && row.line < start) {
            if (row.filledCount() > 0) {
                noteSkipped(table.skipped,
                            row.line <= skipLines ? "skipped as asked" : "a title or comment above the table",
                            row.line);
            }
        }
    }

    void add(Record& row, bool isNearEnd) {
        const bool followsBlank = std::exchange(wasBlank_, row.filledCount() == 0);
        if (wasBlank_) {
            const bool hasSeparators = row.cells.size() > 1 || row.startsQuoted;
            blankLines_.insert(blankLines_.end(), table.options.keepsEveryRow ? 1 : 0, row.line);
            if (hasSeparators) {
                keepBlankLines();
            }
            return;
        }
        keepBlankLines();
        while (std::ssize(row.cells) > table.width() && row.cells.back().empty()) {
            row.cells.pop_back();
            row.areQuoted.pop_back();
        }
        const int numbers = readNumbers(row);
        const bool hasWidth = std::ssize(row.cells) == table.width();
        if (table.layout.isArff) {
            keepArffRow(row);
        } else if (row.looksLikeComment() && (!hasWidth || numbers == 0 || isCommentedOut(row))) {
            noteSkipped(table.skipped, "a comment", row.line);
        } else if (row.line == table.layout.unitsLine ||
                   (numbers == 0 && !table.options.keepsEveryRow &&
                    (table.layout.hasNumbers ? isProse(row) : isHeaderOrRemark(row)))) {
            noteSkipped(table.skipped, "text without numbers", row.line);
        } else if (isNearEnd && !table.options.keepsEveryRow && table.layout.declared.empty() &&
                   table.rowCount() > 1 && isFooter(row, followsBlank)) {
            noteSkipped(table.skipped, "a total or a note under the table", row.line);
        } else if (hasWidth || fitToWidth(row)) {
            keep(row);
        }
    }

    /// A quoted cell is a level, and only an empty one is missing.
    void addExtracted(const Record& row) {
        if (std::ssize(row.cells) != table.width()) {
            throw InputError(fmt::format("line {} has {}, but the first has {}", row.line,
                                         countText(std::ssize(row.cells), "cell"), table.width()));
        }
        for (int i = 0; i < table.width(); ++i) {
            std::optional<CellNumber> number = numberInCell(row.cells[i], '.');
            if (!number) {
                number = numberInCell(row.cells[i], ',');
            }
            values_[i] = number && !number->isAccountants ? std::optional(number->value) : std::nullopt;
            if (row.areQuoted[i] != 0) {
                table.columns[i].declared.type = Declaration::Type::Category;
            }
        }
        keep(row);
    }

    Table finish() {
        if (table.lines.empty()) {
            throw InputError("it has no rows of data. If it should, set the separator");
        }
        for (Column& column : table.columns) {
            column.finish();
        }
        return std::move(table);
    }

    Table table;

private:
    void keepBlankLines() {
        for (const int line : std::exchange(blankLines_, {})) {
            values_.assign(table.width(), std::nullopt);
            keep({.line = line, .cells = std::vector<std::string_view>(table.width())});
        }
    }

    bool holdsNumbers(int column) const {
        const Column& own = table.columns[column];
        return own.numberCount + own.wordCount == 0 && !table.layout.holdsNumbers.empty()
                   ? table.layout.holdsNumbers[column]
                   : own.isNumeric();
    }

    int readNumbers(const Record& row) {
        int numbers = 0;
        values_.assign(std::max<std::size_t>(row.cells.size(), table.width()), std::nullopt);
        for (std::size_t i = 0; i < row.cells.size(); ++i) {
            if (const std::optional<CellNumber> number = numberInCell(row.cells[i], table.layout.decimal);
                number && (!number->isAccountants || mayHoldAccounts(row))) {
                values_[i] = number->value;
                ++numbers;
                noteGrouping(*number, row.cells[i], row.line);
            }
        }
        return numbers;
    }

    /// A row of units, of column numbers or a footnote has brackets too.
    bool mayHoldAccounts(const Record& row) const {
        const auto isBracketed = [](std::string_view cell) { return cell.starts_with('('); };
        const auto isBracketedWord = [&](std::string_view cell) {
            return isBracketed(cell) && !numberInCell(cell, table.layout.decimal);
        };
        const bool isRemark = std::ranges::all_of(row.cells, isBracketed) ||
                              std::ranges::any_of(row.cells, isBracketedWord) || row.cells.back().empty();
        return std::ranges::any_of(row.cells, isNumeric) || !isRemark;
    }

    void noteGrouping(const CellNumber& number, std::string_view cell, int line) {
        if (number.isGrouped && !std::exchange(hasGrouping_, true)) {
            table.notes.push_back(
                fmt::format("{} on line {} is read as {}. If it is not that, set the decimal mark.",
                            inQuotes(cell), line, exactText(number.value)));
        }
    }

    /// A row behind a #, as opposed to one whose first cell is a name like #12 or the mark #N/A.
    bool isCommentedOut(const Record& row) const {
        const std::string_view first = row.cells.front();
        const Column& column = table.columns.front();
        const bool othersStartSo =
            table.lines.empty() || (column.firstWord && column.firstWord->text.starts_with("\"#"));
        return !isMissingNumber(first) && (column.isNumeric() || first.starts_with("# ") || !othersStartSo);
    }

    /// A footnote, a repeated header or a row of units. A row whose numbers are all missing is none of these.
    bool isProse(const Record& row) const {
        if (table.width() == 1 || std::ranges::any_of(row.cells, isNumeric)) {
            return false;
        }
        if (std::ssize(row.cells) != table.width()) {
            return std::ranges::none_of(
                row.cells, [](std::string_view cell) { return !cell.empty() && isMissing(cell); });
        }
        int words = 0;
        int numeric = 0;
        for (int i = 0; i < table.width(); ++i) {
            numeric += holdsNumbers(i) ? 1 : 0;
            words += holdsNumbers(i) && !isMissingNumber(row.cells[i]) ? 1 : 0;
        }
        // One word where the table has its only number could be a slip in a real row.
        return words > 0 && (numeric > 1 || row.filledCount() == 1 ||
                             (table.hasHeader() && row.cells.back() == table.layout.names.back()));
    }

    /// This is asked in a table of words alone.
    bool isHeaderOrRemark(const Record& row) const {
        return std::ranges::equal(row.cells, table.layout.names) ||
               (row.filledCount() == 1 && table.width() > 2);
    }

    void keepArffRow(const Record& row) {
        if (row.cells.back().ends_with('}') && row.areQuoted.back() == 0) {
            throw InputError(
                fmt::format("line {} ends in a weight, but every row counts the same here. Remove the "
                            "weights in braces, or repeat the rows",
                            row.line));
        }
        if (std::ssize(row.cells) != table.width()) {
            throw InputError(fmt::format("line {} has {}, but the header declares {}", row.line,
                                         countText(std::ssize(row.cells), "value"),
                                         countText(table.width(), "attribute")));
        }
        keep(row);
    }

    bool isFooter(const Record& row, bool followsBlank) const {
        static constexpr std::array<std::string_view, 17> words{
            "total",      "totals",  "grand total", "sum", "summe", "gesamt", "mean", "average", "avg",
            "mittelwert", "moyenne", "median",      "sd",  "std",   "stdev",  "min",  "max"};
        if (std::ssize(row.cells) != table.width()) {
            return row.text.starts_with('[') || row.text.starts_with('(') ||
                   (followsBlank && !isNumeric(row.cells.front()) && !isNumeric(row.cells.back()));
        }
        const auto isNew = [&](const Column& column) {
            return std::ranges::count(column.levels, row.cells[&column - table.columns.data()]) == 0;
        };
        if (!table.layout.hasNumbers && followsBlank && std::ranges::all_of(table.columns, isNew)) {
            return true;
        }
        for (int i = 0; i < table.width(); ++i) {
            const Column& column = table.columns[i];
            const bool hasOthers = column.numberCount + column.wordCount > table.rowCount() / 2 || i == 0;
            if (hasOthers && std::ranges::count(words, nameInWords(row.cells[i])) > 0 &&
                std::ranges::count(column.levels, row.cells[i]) == 0 &&
                (column.hasFewLevels() || column.isNumeric())) {
                return true;
            }
        }
        return false;
    }

    /// Returns false if the row has to be skipped.
    bool fitToWidth(Record& row) {
        const int width = table.width();
        while (std::ssize(row.cells) > width && row.cells.back().empty()) {
            row.cells.pop_back();
        }
        if (std::ssize(row.cells) > width && table.layout.separator == '\t' && row.filledCount() == width) {
            std::erase(row.cells, "");  // Tabs that only align
            readNumbers(row);
        }
        if (std::ssize(row.cells) > width) {
            throw InputError(
                fmt::format("line {} has {}, but the other rows have {}. Put quotes around a cell that holds "
                            "the separator, or set the separator",
                            row.line, countText(std::ssize(row.cells), "cell"), width));
        }
        // Between spaces an empty cell leaves no trace, so there is no telling which one it was.
        if (std::ssize(row.cells) < width && (isBlanks(table.layout.separator) || !linesUp(row))) {
            noteSkipped(table.skipped, fmt::format("fewer than {} cells", width), row.line).areShort = true;
            return false;
        }
        row.cells.resize(width);
        return true;
    }

    /// Whether a short row lacks only text at its end, as when a spreadsheet leaves out an empty remark.
    bool linesUp(const Record& row) const {
        for (int i = 0; i < table.width(); ++i) {
            const bool isPresent = i < std::ssize(row.cells);
            if (holdsNumbers(i) != values_[i].has_value() && !(isPresent && isMissingNumber(row.cells[i]))) {
                return false;
            }
        }
        return true;
    }

    void keep(const Record& row) {
        if (table.rowCount() == limits::tableRows) {
            throw InputError("it has more than the limit of " + countText(limits::tableRows, "row"));
        }
        table.lines.push_back(row.line);
        for (int i = 0; i < table.width(); ++i) {
            table.columns[i].add(row.cells[i], values_[i], gaps_.isGap(row, i, values_[i]), row.line);
        }
        if (table.firstRows.size() < 50) {
            std::ranges::transform(row.cells, std::back_inserter(table.firstRows.emplace_back()), asName);
        }
    }

    GapRule gaps_;
    std::vector<std::optional<double>> values_;  ///< Of the row in hand
    std::vector<int> blankLines_;                ///< That are rows, unless the file ends with them
    bool hasGrouping_ = false;
    bool wasBlank_ = false;
};

}  // namespace

Table parseTable(std::string_view text, const ReadingOptions& options, const ProgressCallback& onProgress) {
    if (trimmed(text).empty()) {
        throw InputError("it is empty");
    }
    TableBuilder builder(layoutOf(text, options), options);
    const TableLayout& layout = builder.table.layout;
    builder.notePreamble(text, options.skipLines);
    RecordReader reader(text, layout.separator, layout.quotes());
    if (layout.isArff) {
        reader.followArff();
    }
    reader.skipTo(layout.firstLine);
    const std::size_t lastLines = startOfLastLines(text);
    Record row;
    for (std::size_t nextPause = 0; reader.next(row);) {
        if (reader.position() >= nextPause) {
            onProgress(static_cast<double>(reader.position()) / static_cast<double>(text.size()));
            nextPause = reader.position() + (1 << 17);
        }
        builder.add(row, reader.position() > lastLines);
    }
    return builder.finish();
}

Table parseExtract(std::string_view text, const ReadingOptions& options) {
    RecordReader reader(text, ',');
    Record row;
    reader.next(row);
    TableLayout layout{.headerLine = 1,
                       .width = std::min(static_cast<int>(row.cells.size()), limits::tableColumns)};
    if (row.filledCount() > 0) {
        std::ranges::transform(row.cells, std::back_inserter(layout.names), asName);
    }
    TableBuilder builder(layout, {.missing = std::vector<std::string>(), .gaps = options.gaps});
    while (reader.next(row)) {
        if (!row.cells.empty()) {
            builder.addExtracted(row);
        }
    }
    return builder.finish();
}

}  // namespace plab
