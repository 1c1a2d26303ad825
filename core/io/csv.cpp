#include "core/io/csv.h"

#include <cmath>

#include "core/base/text.h"

namespace plab {

CsvRow& CsvRow::text(std::string_view cell) {
    const bool formula = trimmed(cell).find_first_of("=+-@") == 0 && !parseNumber(cell);
    const bool needsQuotes = cell.find_first_of(",;\"\r\n") != std::string_view::npos || trimmed(cell) != cell;
    cells_ += needsQuotes ? ",\"" : ",";
    cells_ += formula ? "'" : "";
    for (const char letter : cell) {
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
