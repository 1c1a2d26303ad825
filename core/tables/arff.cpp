#include "core/tables/arff.h"

#include "core/base/errors.h"
#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/tables/cells.h"
#include "core/tables/records.h"

namespace plab {

std::optional<TableLayout> arffLayout(std::string_view text) {
    const std::string opening = lowerCase(text.substr(0, 1 << 20));
    if (opening.find("@relation") == std::string::npos || opening.find("@attribute") == std::string::npos) {
        return std::nullopt;
    }
    TableLayout layout{.isArff = true};
    RecordReader reader(text, ' ', layout.quotes());
    Record row;
    while (reader.next(row) && layout.names.size() <= limits::tableColumns) {
        if (row.cells.empty() || row.looksLikeComment()) {
            continue;
        }
        const std::string keyword = lowerCase(row.cells.front());
        if (keyword == "@attribute" && row.cells.size() > 1) {
            layout.names.push_back(asName(row.cells[1].substr(0, row.cells[1].find('{'))));
        } else if (keyword == "@data" && !layout.names.empty()) {
            layout.firstLine = row.line + 1;
            break;
        } else if (!keyword.starts_with('@') && layout.headerLine == 0) {
            return std::nullopt;
        }
        layout.headerLine = row.line;
    }
    layout.width = static_cast<int>(layout.names.size());
    if (layout.firstLine == 1 && layout.width <= limits::tableColumns) {
        throw InputError("this ARFF file has no @data line after its attributes");
    }
    while (reader.next(row) && (row.cells.empty() || row.looksLikeComment())) {
    }
    if (row.text.starts_with('{')) {
        throw InputError(
            "line " + std::to_string(row.line) +
            " is in ARFF's sparse form. Save it in the full form, with Weka's filter SparseToNonSparse");
    }
    return layout;
}

}  // namespace plab
