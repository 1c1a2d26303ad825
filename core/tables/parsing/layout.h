#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/tables/parsing/reading_options.h"

namespace plab {

/// What ARFF's header or Orange's says of a column.
struct Declaration {
    enum class Type : std::uint8_t { Unstated, Number, Category, Text };
    enum class Role : std::uint8_t { Unstated, Label, Ignored };

    Type type = Type::Unstated;
    Role role = Role::Unstated;
    std::vector<std::string> levels;  ///< If they are listed
};

/// How a file's text is laid out as a table.
struct TableLayout {
    char separator = ',';  ///< As a RecordReader takes it
    char decimal = '.';
    bool isArff = false;
    bool hasRowNames = false;             ///< In a first column that the header leaves out, as R writes them
    std::vector<std::string> names;       ///< One for each column; none without a header
    std::vector<std::string> otherNames;  ///< From the other row of a header of two, or none
    std::vector<Declaration> declared;    ///< For each column, or none
    std::vector<bool> holdsNumbers;       ///< For each column, as the first rows suggest, or none
    bool hasNumbers = true;               ///< If not, a row of words is data
    std::string note;                     ///< On a guess that the user should check
    int headerLine = 0;
    int unitsLine = 0;  ///< Of a row of units or types under the header
    int width = 1;
    int firstLine = 1;  ///< Of the data

    std::string_view quotes() const { return isArff ? "\"'" : "\""; }
    /// The options that say all this outright.
    ReadingOptions asOptions() const;
};

/// Guesses, from the first few hundred rows, whatever the options leave open.
/// Throws an InputError where a guess could go either way.
TableLayout layoutOf(std::string_view text, const ReadingOptions& options);

}  // namespace plab
