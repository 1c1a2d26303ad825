#pragma once

#include "core/tables/parsing/cells.h"
#include "core/tables/parsing/layout.h"
#include "core/tables/parsing/records.h"

#include <algorithm>

namespace plab {

/// Tells which cells are missing.
class GapRule {
public:
    GapRule(const TableLayout& layout, const ReadingOptions& options)
        : marks_(options.missing), declared_(layout.declared) {
        if (!marks_ && layout.isArff) {
            marks_ = {"?"};
        }
        for (const std::string& mark : marks_.value_or(std::vector<std::string>())) {
            if (const std::optional<CellNumber> number = numberInCell(mark, layout.decimal)) {
                values_.push_back(number->value);
            }
        }
    }

    bool isGap(const Record& row, std::size_t column, std::optional<double> value) const {
        const std::string_view cell = row.cells[column];
        if (value) {
            return std::ranges::count(values_, *value) > 0;
        }
        if (marks_) {
            return cell.empty() || (std::ranges::count(*marks_, cell) > 0 && !isDeclaredMark(row, column));
        }
        return isMissing(cell) && !isQuotedName(row, column);
    }

private:
    /// R and its like write a missing value bare, and a text such as "NA" in quotes. Quotes around numbers
    /// too say nothing.
    bool isQuotedName(const Record& row, std::size_t column) const {
        return row.cells[column].size() > 1 && row.cells.size() == row.areQuoted.size() &&
               row.areQuoted[column] != 0 && std::ranges::count(row.areQuoted, 0) > 0;
    }

    /// In ARFF a bare ? is missing, and a quoted one may be among the declared values.
    bool isDeclaredMark(const Record& row, std::size_t column) const {
        return row.cells[column] == "?" && column < declared_.size() && row.areQuoted[column] != 0 &&
               std::ranges::count(declared_[column].levels, "?") > 0;
    }

    std::optional<std::vector<std::string>> marks_;
    std::vector<double> values_;  ///< Of the marks that are numbers
    std::vector<Declaration> declared_;
};

}  // namespace plab
