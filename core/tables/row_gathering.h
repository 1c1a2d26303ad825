#pragma once

#include "core/problem/labelled_rows.h"
#include "core/tables/roles/column_roles.h"

namespace plab {

// These functions turn a table's columns into the matrix of an experiment.

/// One column as numbers, with NaN where one is missing. Throws an InputError that gives the line of any
/// other text.
const std::vector<double>& numbersOf(const Column& column);

/// The values of a column as those of an input.
class InputValues {
public:
    /// A category's levels that the input lacks are added to it.
    InputValues(const Table& table, int index, InputColumn& input, bool isCategory);

    /// NaN for a gap.
    double at(int row) const;

private:
    const Column& column_;
    std::optional<std::vector<double>> ofLevel_;
};

/// Returns where a name is among `known`, as the same text or number, or failing that, but for its case.
std::optional<int> placeOfName(const std::string& name, const std::vector<std::string>& known);

struct GatheredRows {
    LabelledRows rows;
    std::int64_t gaps = 0;
    int incomplete = 0;  ///< Rows of the file that were dropped
};

/// The rows that have a label, their given outputs and, unless gaps are to be filled, every input. `columns`
/// are those of the roles' inputs, and then of their given outputs. Each is repeated for its `cases`. The
/// other rows are noted in `dropped`.
GatheredRows gatherRows(const Table& table, const ColumnRoles& roles, std::vector<InputColumn> columns,
                        const ColumnClasses& classes, std::size_t classCount, const std::vector<int>& cases,
                        std::vector<SkippedLines>& dropped);

}  // namespace plab
