#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/tables/reading_options.h"

namespace plab {

/// How a file's text is laid out as a table.
struct TableLayout {
    char separator = ',';  ///< As a RecordReader takes it
    char decimal = '.';
    bool isArff = false;
    bool hasRowNames = false;        ///< In a first column that the header leaves out, as R writes them
    std::vector<std::string> names;  ///< One for each column; none without a header
    std::string note;                ///< On a guess that the user should check
    int headerLine = 0;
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
