#include "core/tables/parsing/arff.h"

#include "core/base/errors.h"
#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/tables/parsing/cells.h"
#include "core/tables/parsing/records.h"

#include <algorithm>

namespace plab {

namespace {

std::string_view untilClosingBrace(std::string_view text) {
    char quote = 0;
    std::size_t at = 0;
    for (; at < text.size() && (quote != 0 || text[at] != '}'); ++at) {
        const bool startsValue =
            at == 0 || std::string_view(", \t").find(text[at - 1]) != std::string_view::npos;
        if (quote != 0) {
            if (text[at] == quote) {
                quote = '\0';
            }
            at += text[at] == '\\' ? 1 : 0;
        } else if (startsValue && (text[at] == '"' || text[at] == '\'')) {
            quote = text[at];
        }
    }
    return text.substr(0, at);
}

/// Reads the declaration from what follows the name in an @attribute line.
Declaration declarationIn(const Record& row) {
    const bool isQuoted = row.areQuoted[1] != 0;
    const std::size_t nameAt = row.text.find_first_not_of(" \t", row.cells[0].size());
    const std::size_t nameEnd = isQuoted ? row.text.find(row.text[nameAt], nameAt + 1) : nameAt;
    const std::size_t open = row.text.find('{', nameEnd);
    if (open > row.text.find('%', nameEnd) || open == std::string_view::npos) {
        const std::string type = row.cells.size() > 2 ? lowerCase(row.cells[2]) : "";
        const bool isNumber =
            type.starts_with("numeric") || type.starts_with("real") || type.starts_with("integer");
        return {isNumber ? Declaration::Type::Number : Declaration::Type::Text};
    }
    Declaration declared{Declaration::Type::Category};
    const std::string_view list = untilClosingBrace(row.text.substr(open + 1));
    RecordReader reader(list, list.find(',') == std::string_view::npos ? ' ' : ',', "\"'");
    reader.followArff();
    if (Record levels; reader.next(levels)) {
        std::ranges::transform(levels.cells, std::back_inserter(declared.levels), asName);
    }
    return declared;
}

}  // namespace

std::optional<TableLayout> arffLayout(std::string_view text) {
    const std::string opening = lowerCase(text.substr(0, 1 << 20));
    if (opening.find("@relation") == std::string::npos || opening.find("@attribute") == std::string::npos) {
        return std::nullopt;
    }
    TableLayout layout{.isArff = true, .hasNumbers = false};
    RecordReader reader(text, ' ', layout.quotes());
    Record row;
    while (reader.next(row) && layout.names.size() <= limits::tableColumns) {
        if (row.cells.empty() || row.looksLikeComment()) {
            continue;
        }
        const std::string keyword = lowerCase(row.cells.front());
        if (keyword == "@attribute" && row.cells.size() > 1) {
            layout.names.push_back(asName(row.cells[1].substr(0, row.cells[1].find('{'))));
            layout.declared.push_back(declarationIn(row));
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
    if (layout.width > limits::tableColumns) {
        throw InputError("it has more than the limit of " + countText(limits::tableColumns, "column"));
    }
    reader = RecordReader(text, ',', layout.quotes());
    reader.followArff();
    reader.skipTo(layout.firstLine);
    while (reader.next(row) && row.cells.empty()) {
    }
    if (row.cells.size() == 1) {  // Weka takes blanks for commas
        layout.separator = ' ';
    }
    if (row.text.starts_with('{')) {
        throw InputError(
            "line " + std::to_string(row.line) +
            " is in ARFF's sparse form. Save it in the full form, with Weka's filter SparseToNonSparse");
    }
    return layout;
}

}  // namespace plab
