#pragma once

#include <array>
#include <string>
#include <vector>

#include "core/base/interval.h"
#include "core/base/shared.h"
#include "core/problem/labelled_rows.h"
#include "core/tables/column_roles.h"

namespace plab {

/// The part of a table that an experiment uses.
struct TableData {
    Shared<LabelledRows> rows;
    Shared<LabelledRows> testRows;  ///< From a separate file, if there is one
    std::vector<std::string> classNames;
    std::vector<std::string> inputNames;
    std::string labelName;

    // How it was read
    ColumnRoles roles;
    std::vector<SkippedLines> skipped;  ///< As no data, or for missing values
    int incompleteRows = 0;
    std::vector<std::string> notes;

    // For plots
    Vector medians;
    std::vector<Interval> extents;
    Matrix classMeans;              ///< D × M
    std::array<int, 2> bestPair{};  ///< The two inputs whose classes lie furthest apart

    bool operator==(const TableData& other) const {
        return rows == other.rows && testRows == other.testRows && classNames == other.classNames &&
               inputNames == other.inputNames;
    }
};

/// The rows that have a label and every input. Throws an InputError if they cannot be learnt from.
TableData tableData(const Table& table, ColumnRoles roles, const Checkpoint& checkpoint = neverCancel);
/// Its columns go by name, or where either table has no header, by place.
void addTestRows(TableData& data, const Table& table, const Table& test);

/// One column as numbers, with NaN where one is missing. Throws an InputError that gives the line of any
/// other text.
const std::vector<double>& numbersOf(const Column& column);

}  // namespace plab
