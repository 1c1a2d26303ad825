#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "core/tables/parsing/table.h"

namespace plab {

/// A column's name, or its number from 1.
using ColumnRef = std::variant<std::string, int>;

/// Throws an InputError that names `field` if there is no such column. A name that is a number goes first by
/// name.
int findColumn(const Table& table, const ColumnRef& ref, const std::string& field);
/// It refers to the column by name if the table has a header.
ColumnRef refTo(const Table& table, int column);

/// The classes that a column names, in the order of their numbers or else of their names.
struct ColumnClasses {
    explicit ColumnClasses(const Column& column);
    /// −1 where the label is missing.
    int of(std::uint8_t code) const { return code == Column::noLevel ? -1 : classOfLevel[code]; }

    std::vector<std::string> names;  ///< None if there are far too many
    std::vector<int> counts;
    std::vector<int> classOfLevel;
};

struct ColumnRoles {
    int label = 0;
    std::vector<int> inputs;
    std::vector<std::string> whyUnused;  ///< For each column; empty for one in use
    std::vector<std::string> notes;
    std::vector<int> given;        ///< Those that hold another model's outputs
    std::vector<bool> isCategory;  ///< For each column
    std::optional<int> count;      ///< The column that says how many cases a row stands for
};

/// What the user says of columns, beyond the label and the inputs.
struct ColumnMarks {
    std::vector<ColumnRef> categories;
    std::vector<ColumnRef> given;
    bool hasNoInputs = false;  ///< So none are to be guessed
    std::optional<ColumnRef> count;
    bool guessesCount = true;   ///< If none is named
    std::string configuration;  ///< To keep of stacked predictions; empty for the first

    bool operator==(const ColumnMarks&) const = default;
};

/// Guesses the label and the inputs where they are not given. Throws an InputError if no column can be the
/// label.
ColumnRoles rolesOf(const Table& table, const std::optional<ColumnRef>& label,
                    const std::vector<ColumnRef>& inputs, const ColumnMarks& marks = {});

}  // namespace plab
