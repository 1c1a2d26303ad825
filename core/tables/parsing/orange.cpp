#include "core/tables/parsing/orange.h"

#include "core/base/errors.h"
#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/tables/parsing/cells.h"
#include "core/tables/parsing/records.h"

#include <algorithm>
#include <array>
#include <map>
#include <utility>

namespace plab {
namespace {

/// Anything else is the list of a category's levels.
std::optional<Declaration::Type> typeNamed(std::string_view cell) {
    using Type = Declaration::Type;
    static const std::map<std::string, Type, std::less<>> types{{"c", Type::Number},
                                                                {"n", Type::Number},
                                                                {"numeric", Type::Number},
                                                                {"categorical", Type::Category},
                                                                {"continuous", Type::Number},
                                                                {"d", Type::Category},
                                                                {"discrete", Type::Category},
                                                                {"s", Type::Text},
                                                                {"string", Type::Text},
                                                                {"text", Type::Text},
                                                                {"t", Type::Text},
                                                                {"time", Type::Text},
                                                                {"", Type::Unstated}};
    const auto found = types.find(cell);
    return found == types.end() ? std::nullopt : std::optional(found->second);
}

std::optional<Declaration::Role> roleNamed(std::string_view cell) {
    using Role = Declaration::Role;
    static const std::map<std::string, Role, std::less<>> roles{
        {"c", Role::Label},      {"class", Role::Label},    {"m", Role::Ignored},
        {"meta", Role::Ignored}, {"i", Role::Ignored},      {"ignore", Role::Ignored},
        {"w", Role::Ignored},    {"weight", Role::Ignored}, {"", Role::Unstated}};
    const std::string_view first = cell.substr(0, cell.find(' '));
    const auto found = roles.find(first.find('=') == std::string_view::npos ? first : "");
    return found == roles.end() ? std::nullopt : std::optional(found->second);
}

using HeaderLines = std::array<Record, 3>;

/// The first three lines after any titles, comments and blank lines.
bool readHeaderLines(RecordReader reader, HeaderLines& lines) {
    constexpr int mostTitles = 50;
    try {
        for (int line = 0; line < mostTitles && reader.next(lines[0]); ++line) {
            if (lines[0].filledCount() > 1 && !lines[0].text.starts_with("# ")) {
                return reader.next(lines[1]) && reader.next(lines[2]);
            }
        }
    } catch (const InputError&) {
        return false;  // Quotes need not close in a file of another kind
    }
    return false;
}

std::optional<TableLayout> orangeLayoutWith(char separator, std::string_view text, int firstLine) {
    RecordReader reader(text, separator);
    reader.skipTo(firstLine);
    HeaderLines lines;
    if (!readHeaderLines(reader, lines)) {
        return std::nullopt;
    }
    for (Record& line : lines) {
        while (!line.cells.empty() && line.cells.back().empty()) {
            line.cells.pop_back();
        }
    }
    auto& [names, types, roles] = lines;
    const std::size_t width = names.cells.size();
    // Rows of data could be all letters such as c and d, but the third line has blanks or spells its words
    // out.
    const bool hasRoles =
        std::cmp_less(roles.filledCount(), width) || std::ranges::count(roles.cells, "class") > 0;
    if (width > limits::tableColumns || types.cells.size() > width || roles.cells.size() > width ||
        !hasRoles) {
        return std::nullopt;
    }
    const bool hasEveryType = types.cells.size() == width;
    types.cells.resize(width);
    roles.cells.resize(width);
    TableLayout layout{.separator = separator,
                       .hasNumbers = false,
                       .headerLine = names.line,
                       .width = static_cast<int>(width),
                       .firstLine = roles.line + 1};
    bool namesAType = false;
    for (std::size_t i = 0; i < width; ++i) {
        const std::optional<Declaration::Type> type = typeNamed(types.cells[i]);
        const std::optional<Declaration::Role> role = roleNamed(roles.cells[i]);
        if (!role || (!type && types.cells[i].find(' ') == std::string_view::npos)) {
            return std::nullopt;
        }
        namesAType = namesAType || type == Declaration::Type::Number || type == Declaration::Type::Category ||
                     (role == Declaration::Role::Label && hasEveryType);
        layout.names.push_back(asName(names.cells[i]));
        layout.declared.push_back({type.value_or(Declaration::Type::Category), *role});
    }
    return namesAType ? std::optional(layout) : std::nullopt;
}

}  // namespace

std::optional<TableLayout> orangeLayout(std::string_view text, const ReadingOptions& options) {
    for (const auto& [byte, separator] :
         {std::pair('\t', Separator::Tab), {',', Separator::Comma}, {';', Separator::Semicolon}}) {
        if (options.header != HeaderRow::No &&
            (options.separator == Separator::Auto || options.separator == separator)) {
            if (std::optional<TableLayout> layout = orangeLayoutWith(byte, text, options.skipLines + 1)) {
                return layout;
            }
        }
    }
    return std::nullopt;
}

}  // namespace plab
