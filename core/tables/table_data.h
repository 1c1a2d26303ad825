#pragma once

#include <array>
#include <map>
#include <string>
#include <vector>

#include "core/base/interval.h"
#include "core/base/shared.h"
#include "core/problem/labelled_rows.h"
#include "core/tables/roles/column_roles.h"
#include "core/tables/roles/model_outputs.h"

namespace plab {

/// The part of a table that an experiment uses.
struct TableData {
    Shared<LabelledRows> rows;
    Shared<LabelledRows> testRows;  ///< From a separate file, if there is one
    std::vector<std::string> classNames;
    std::vector<std::string> classLabels;  ///< The same as the file spells them
    std::vector<std::string> inputNames;   ///< Those of any given outputs come last
    std::string labelName;

    // How it was read
    ColumnRoles roles;
    std::vector<SkippedLines> skipped;  ///< As no data, or for missing values
    int incompleteRows = 0;
    std::int64_t filledCells = 0;
    std::vector<std::string> leftOut;  ///< Such as "Name (text with too many different values)"
    std::vector<std::string> notes;
    /// The columns that look like a model's outputs; and what those that are given stand for, if that can be
    /// told.
    ModelOutputs offeredOutputs;
    ModelOutputs givenOutputs;
    std::vector<std::string> outputDoubts;    ///< The notes that could explain why a class has no column
    std::vector<std::string> configurations;  ///< Of stacked predictions; none unless there are several
    std::string configuration;                ///< The one that is kept, or `allConfigurations`
    std::vector<int> configurationColumns;
    ColumnRoles testRoles;
    bool matchesTestByPlace = false;

    // The rest is for plots.
    Vector medians;  ///< For a category, its commonest level
    std::vector<Interval> extents;
    Matrix classMeans;              ///< D × M
    std::array<int, 2> bestPair{};  ///< The two inputs whose classes lie furthest apart

    bool operator==(const TableData& other) const {
        return rows == other.rows && testRows == other.testRows && classNames == other.classNames &&
               inputNames == other.inputNames;
    }
};

/// The rows that can be used. Throws an InputError if they cannot be learnt from.
TableData tableData(const Table& table, ColumnRoles roles, const std::string& configuration = {},
                    const ProgressCallback& onProgress = neverCancel);
/// Throws an InputError unless there are 2 to 32. `among` may say in which rows.
void checkClassCount(const Column& label, std::size_t count, const char* among);

}  // namespace plab
