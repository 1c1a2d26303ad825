#pragma once

#include <optional>
#include <string>

namespace plab {

/// One line of a CSV file, built cell by cell.
class CsvRow {
public:
    /// Quoted where needed. Text that a spreadsheet would run as a formula gets a leading apostrophe.
    CsvRow& text(std::string_view cell);
    /// In digits that read back exactly. Nothing, NaN and infinities give an empty cell.
    CsvRow& number(std::optional<double> cell);

    /// With its line end.
    std::string line() const { return cells_.substr(1) + "\n"; }

private:
    std::string cells_;  ///< Each after a comma
};

}  // namespace plab
