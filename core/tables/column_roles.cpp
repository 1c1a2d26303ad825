#include "core/tables/column_roles.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <map>
#include <span>
#include <tuple>

#include "core/base/errors.h"
#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/tables/cells.h"

namespace plab {
namespace {

constexpr const char* countsRows = "counts up row by row";

bool isNamedAsId(const Column& column) {
    static constexpr std::array<std::string_view, 25> whole{
        "",      "#",         "id",      "index",   "idx",     "no",          "nr",         "n°",
        "num",   "number",    "obs",     "case",    "row",     "rowname",     "rownames",   "row names",
        "rowid", "unnamed 0", "speaker", "subject", "patient", "participant", "repetition", "sample",
        "key"};
    static constexpr std::array<std::string_view, 8> counted{"sample", "case",    "row",     "record",
                                                             "serial", "subject", "patient", "code"};
    const std::string words = nameInWords(column.heading);
    const std::vector<std::string> parts = split(words, ' ');
    const bool numbersThings = parts.size() > 1 && std::ranges::count(counted, parts[parts.size() - 2]) > 0 &&
                               std::ranges::count(whole, parts.back()) > 0;
    const bool endsAsNumber =
        parts.back() == "no" || parts.back() == "nr" || parts.back() == "number" || words.ends_with("nummer");
    const auto first = std::span(column.numbers).first(std::min<std::size_t>(column.numbers.size(), 1000));
    const bool allDiffer = endsAsNumber && std::ranges::all_of(first, [first](double value) {
                               return std::ranges::count(first, value) == 1;
                           });
    return allDiffer || std::ranges::count(whole, words) > 0 || parts.back() == "id" ||
           parts.front() == "id" || numbersThings;
}

bool isNamedAsSplit(const Column& column) {
    static constexpr std::array<std::string_view, 7> names{"is train", "is test", "train",   "test",
                                                           "split",    "fold",    "training"};
    return column.hasFewLevels() && column.levels.size() <= 10 &&
           std::ranges::count(names, nameInWords(column.heading)) > 0;
}

/// Why a column of whole numbers only tells rows apart; empty if it does more.
std::string whyOnlyId(const Table& table, int index) {
    const Column& column = table.columns[index];
    if (index == 0 && table.layout.hasRowNames) {
        return "row names";
    }
    if (!column.isWhole || (table.hasHeader() && column.heading.empty() && index > 0)) {
        return {};
    }
    if (table.hasHeader() && isNamedAsId(column)) {
        return "row numbers or IDs";
    }
    const std::vector<double>& values = column.numbers;
    const auto alwaysRises = [&values](double most) {
        return std::ranges::adjacent_find(values, [most](double a, double b) {
                   return std::isnan(b - a) || b <= a || b - a > most;
               }) == values.end();
    };
    if (values.size() >= 5 && alwaysRises(1)) {
        return countsRows;
    }
    const bool isLong = std::ranges::all_of(values, [](double value) { return value >= 5000; });
    return index == 0 && !table.hasHeader() && values.size() >= 20 &&
                   (alwaysRises(limits::magnitude) || (isLong && !column.hasFewLevels()))
               ? "looks like IDs"
               : "";
}

std::string whyNoInput(const Table& table, int index) {
    const Column& column = table.columns[index];
    if (!column.isNumeric()) {
        return column.firstWord ? "text" : "empty";
    }
    if (isNamedAsSplit(column)) {
        return "marks a split of the rows";
    }
    return 2 * column.numberCount < table.rowCount() ? "mostly missing" : whyOnlyId(table, index);
}

int guessLabel(const Table& table, const std::vector<int>& inputs, std::vector<std::string>& notes) {
    using Rank = std::tuple<int, bool, int, bool, bool, int>;
    std::multimap<Rank, int, std::greater<>> candidates;
    for (int i = 0; i < table.width(); ++i) {
        const Column& column = table.columns[i];
        const auto classes = static_cast<int>(ColumnClasses(column).names.size());
        const bool isCoordinate = i > 0 && i + 1 < table.width() &&
                                  lowerCase(table.columns[i - 1].heading + column.heading) == "xy";
        const int likeness = isCoordinate ? 0 : labelLikeness(column.heading);
        const bool isText = !column.isNumeric();
        const bool isLast = i + 1 == table.width();
        const bool repeats = 3 * classes <= 2 * table.rowCount() || likeness == 3 || (isLast && isText);
        const bool isFilled = 2 * std::ranges::count(column.codes, Column::noLevel) <= table.rowCount();
        const bool hasOtherJob = std::ranges::count(inputs, i) > 0 || isNamedAsSplit(column) ||
                                 (!isText && !whyOnlyId(table, i).empty() && likeness == 0);
        // One that is named as the label is taken whatever it holds, so that its fault is reported.
        if (likeness == 3 || (classes >= 2 && classes <= limits::classes && repeats && isFilled &&
                              column.isWhole && !hasOtherJob)) {
            candidates.emplace(Rank{likeness, isLast && (isText || classes == 2), isText ? classes : 0,
                                    isLast, i == 0, -classes},
                               i);
        }
    }
    if (candidates.empty()) {
        throw InputError(table.width() == 1 ? "it has only one column, but needs a label and at least one "
                                              "input. If it has more, set the separator"
                                            : fmt::format("no column looks like a label, with 2 to {} values "
                                                          "that each recur. Choose the label column",
                                                          limits::classes));
    }
    if (candidates.size() > 1 && std::get<0>(candidates.begin()->first) < 2) {
        notes.push_back(fmt::format("The label is a guess: it could also be {}.",
                                    inQuotes(table.columns[std::next(candidates.begin())->second].name)));
    }
    return candidates.begin()->second;
}

}  // namespace

int findColumn(const Table& table, const ColumnRef& ref, const std::string& field) {
    const auto* name = std::get_if<std::string>(&ref);
    if (const auto named = std::ranges::find(table.columns, name != nullptr ? *name : "", &Column::name);
        named != table.columns.end()) {
        return static_cast<int>(named - table.columns.begin());
    }
    const double number = name != nullptr ? parseNumber(*name).value_or(0) : std::get<int>(ref);
    if (number >= 1 && number <= table.width() && number == std::floor(number)) {
        return static_cast<int>(number) - 1;
    }
    std::vector<std::string> names;
    for (int i = 0; table.hasHeader() && i < std::min(table.width(), 30); ++i) {
        names.push_back(table.columns[i].name);
    }
    throw InputError(
        field, name != nullptr ? inQuotes(*name) : shortText(number, 10),
        fmt::format("a column's number from 1 to {}{}", table.width(),
                    names.empty() ? "; the table has no header" : ", or its name: " + joined(names)));
}

ColumnRef refTo(const Table& table, int column) {
    return table.hasHeader() ? ColumnRef(table.columns[column].name) : ColumnRef(column + 1);
}

ColumnClasses::ColumnClasses(const Column& column) : classOfLevel(column.levels.size(), -1) {
    const bool byValue = column.wordCount == 0 && column.numberCount > 0;  // So 1 and 1.0 are one class
    std::vector<int> levelCounts(column.levels.size());
    std::vector<double> values(column.levels.size());
    for (std::size_t row = 0; row < column.codes.size(); ++row) {
        if (column.codes[row] != Column::noLevel) {
            ++levelCounts[column.codes[row]];
            values[column.codes[row]] = byValue ? column.numbers[row] : 0;
        }
    }
    std::map<std::pair<double, std::string>, std::vector<std::size_t>> spellings;
    for (std::size_t level = 0; level < values.size(); ++level) {
        if (!std::isnan(values[level])) {
            spellings[{values[level], byValue ? "" : column.levels[level]}].push_back(level);
        }
    }
    for (const auto& [key, levels] : spellings) {
        counts.push_back(0);
        for (const std::size_t level : levels) {
            classOfLevel[level] = static_cast<int>(names.size());
            counts.back() += levelCounts[level];
        }
        const std::string& spelling = column.levels[levels.front()];
        names.push_back(byValue && spelling.find('e') != std::string::npos ? exactText(key.first) : spelling);
    }
}

ColumnRoles rolesOf(const Table& table, const std::optional<ColumnRef>& label,
                    const std::vector<ColumnRef>& inputs) {
    ColumnRoles roles;
    std::vector<int> asked;
    for (const ColumnRef& ref : inputs) {
        asked.push_back(findColumn(table, ref, "an input"));
        if (std::ranges::count(asked, asked.back()) > 1) {
            throw InputError("the inputs name " + inQuotes(table.columns[asked.back()].name) + " twice");
        }
    }
    roles.label = label ? findColumn(table, *label, "the label") : guessLabel(table, asked, roles.notes);
    roles.whyUnused.assign(table.width(), "not chosen");
    roles.whyUnused[roles.label].clear();
    for (int i = 0; i < table.width(); ++i) {
        if (i != roles.label && inputs.empty()) {
            roles.whyUnused[i] = whyNoInput(table, i);
        }
        if (i != roles.label && roles.whyUnused[i].empty()) {
            asked.push_back(i);
        }
    }
    // With nothing else to go on, a column that counts up is a measurement, such as a dose.
    if (const auto counter = std::ranges::find(roles.whyUnused, countsRows);
        asked.empty() && counter != roles.whyUnused.end()) {
        asked.push_back(static_cast<int>(counter - roles.whyUnused.begin()));
    }
    for (const int column : asked) {
        if (column != roles.label) {
            roles.inputs.push_back(column);
            roles.whyUnused[column].clear();
        }
    }
    return roles;
}

}  // namespace plab
