#include "core/io/text/csv.h"

#include <cmath>

#include "core/base/text.h"

namespace plab {

std::string inertInSpreadsheets(std::string_view cell) {
    // Signs alone, as in a class named + or +/-, have nothing to compute.
    const bool isFormula = trimmed(cell).find_first_of("=+-@") == 0 &&
                           cell.find_first_not_of("+-/ ") != std::string_view::npos && !parseNumber(cell);
    return (isFormula ? "'" : "") + std::string(cell);
}

CsvRow& CsvRow::text(std::string_view cell) {
    const bool needsQuotes =
        cell.find_first_of(",;\"\r\n") != std::string_view::npos || trimmed(cell) != cell;
    cells_ += needsQuotes ? ",\"" : ",";
    for (const char letter : inertInSpreadsheets(cell)) {
        cells_.append(letter == '"' ? 2 : 1, letter);
    }
    cells_ += needsQuotes ? "\"" : "";
    return *this;
}

CsvRow& CsvRow::number(std::optional<double> cell) {
    cells_ += ',';
    if (cell && std::isfinite(*cell)) {
        cells_ += exactText(*cell);
    }
    return *this;
}

}  // namespace plab
