#pragma once

#include <optional>
#include <string>

namespace plab {

/// Text that a spreadsheet would run as a formula gets a leading apostrophe.
std::string inertInSpreadsheets(std::string_view cell);

/// One line of a CSV file, built cell by cell.
class CsvRow {
public:
    /// Made inert, and quoted where needed.
    CsvRow& text(std::string_view cell);
    /// Adds a number in digits that read back exactly. Nothing, NaN and infinities give an empty cell.
    CsvRow& number(std::optional<double> cell);

    /// Returns the row with its line end.
    std::string line() const { return cells_.substr(1) + "\n"; }

private:
    std::string cells_;  ///< Each after a comma
};

}  // namespace plab
