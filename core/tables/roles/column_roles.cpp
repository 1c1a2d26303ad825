#include "core/tables/roles/column_roles.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <map>
#include <tuple>

#include "core/base/errors.h"
#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/tables/parsing/cells.h"
#include "core/tables/roles/column_signs.h"
#include "core/tables/roles/label_guess.h"
#include "core/tables/row_choice.h"

namespace plab {
namespace {

/// A few words among numbers are slips, which the reader reports. Many make it a column of codes.
bool mixesNumbersAndWords(const Column& column) {
    return column.declared.type == Declaration::Type::Unstated && column.isNumeric() &&
           column.wordCount > 2 && 9 * column.wordCount > column.numberCount;
}

bool hasRecurringLevels(const Column& column) {
    const std::size_t count = ColumnClasses(column).names.size();
    return column.hasFewLevels() && (column.declared.type == Declaration::Type::Category ||
                                     (count <= limits::classes && 2 * count <= column.codes.size()));
}

bool holdsCategories(const Column& column) {
    return !column.isNumeric() ||
           (mixesNumbersAndWords(column) && column.levels.size() <= 12 && hasRecurringLevels(column));
}

std::string whyNoCategory(const Table& table, int index) {
    const Column& column = table.columns[index];
    if (column.declared.type == Declaration::Type::Text) {
        return column.firstWord ? "text" : "empty";
    }
    if (2 * column.gapCount > table.rowCount()) {
        return column.gapCount == table.rowCount() ? "empty" : "mostly missing";
    }
    if (!hasRecurringLevels(column)) {
        return "text with too many different values";
    }
    return table.hasHeader() && isNamedAsId(column) ? "row numbers or IDs" : "";
}

/// A column that equals the label could be a perfect input. It is a second name for the label if it is also
/// named like one.
bool repeatsLabel(const Column& column, const Column& label) {
    static const std::vector<std::string> fates{"alive", "dead", "died"};
    const std::vector<std::string> words = split(nameInWords(column.heading), ' ');
    const auto isAmongWords = [&words](const std::string& word) {
        return !word.empty() && std::ranges::count(words, word) > 0;
    };
    const bool isNamedSo = (labelLikeness(column.heading) > 0 && column.heading.size() > 1) ||
                           std::ranges::any_of(fates, isAmongWords) ||
                           std::ranges::any_of(split(nameInWords(label.heading), ' '), isAmongWords);
    return isNamedSo && column.hasFewLevels() && column.codes == label.codes;
}

std::string whyNoInput(const Table& table, int index, const ColumnRoles& roles) {
    const Column& column = table.columns[index];

    if (column.declared.role != Declaration::Role::Unstated) {
        return "not an input by the file's header";
    }
    if (marksSplit(table, index)) {
        return "marks a split of the rows";
    }
    if (repeatsLabel(column, table.columns[roles.label])) {
        return "repeats the label";
    }
    if (!roles.given.empty() && namesPrediction(column.heading)) {
        return "the model's decisions";
    }
    if (roles.isCategory[index]) {
        return column.isNumeric() ? "" : whyNoCategory(table, index);
    }
    if (mixesNumbersAndWords(column)) {
        return "mixes numbers and text";
    }
    return 2 * column.numberCount < table.rowCount() ? "mostly missing" : whyOnlyId(table, index);
}

std::vector<int> findColumns(const Table& table, const std::vector<ColumnRef>& refs,
                             const std::string& field) {
    std::vector<int> found;
    for (const ColumnRef& ref : refs) {
        found.push_back(findColumn(table, ref, field));
    }
    return found;
}

/// Notes those that the user would not expect to be left out.
std::vector<int> guessInputs(const Table& table, ColumnRoles& roles) {
    std::vector<int> inputs;
    for (int i = 0; i < table.width(); ++i) {
        if (i == roles.label || i == roles.count || std::ranges::count(roles.given, i) > 0) {
            roles.whyUnused[i].clear();
            continue;
        }
        const Column& column = table.columns[i];
        roles.whyUnused[i] = whyNoInput(table, i, roles);
        if (roles.whyUnused[i].empty()) {
            inputs.push_back(i);
        } else if (!roles.isCategory[i] && mixesNumbersAndWords(column)) {
            roles.notes.push_back(
                fmt::format("The column {} mixes numbers and text, such as {} on line {}, and is left out. "
                            "If that text means missing, say so.",
                            inQuotes(column.name), column.firstWord->text, column.firstWord->line));
        }
    }
    // With nothing else to go on, a column that counts up is a measurement, such as a dose.
    if (const auto counter = std::ranges::find(roles.whyUnused, countsRows);
        inputs.empty() && roles.given.empty() && counter != roles.whyUnused.end()) {
        inputs.push_back(static_cast<int>(counter - roles.whyUnused.begin()));
    }
    return inputs;
}

void findLabelAndCount(const Table& table, const std::optional<ColumnRef>& label, const ColumnMarks& marks,
                       std::vector<int> taken, ColumnRoles& roles) {
    taken.insert(taken.end(), roles.given.begin(), roles.given.end());
    if (marks.count) {
        roles.count = findColumn(table, *marks.count, "the count");
    } else if (const std::optional<int> guess = marks.guessesCount ? guessCount(table) : std::nullopt;
               std::ranges::count(taken, guess) == 0) {
        roles.count = guess;
    }
    taken.insert(taken.end(), roles.count ? 1 : 0, roles.count.value_or(0));
    roles.label = label ? findColumn(table, *label, "the label") : guessLabel(table, taken, roles.notes);
    if (roles.count == roles.label && marks.count) {
        throw InputError("the label " + inQuotes(table.columns[roles.label].name) +
                         " cannot also be the count");
    }
    if (roles.count == roles.label) {
        roles.count = std::nullopt;
    }
}

}  // namespace

int findColumn(const Table& table, const ColumnRef& ref, const std::string& field) {
    const auto* name = std::get_if<std::string>(&ref);
    if (const auto named = std::ranges::find(table.columns, name != nullptr ? *name : "", &Column::name);
        named != table.columns.end()) {
        return static_cast<int>(named - table.columns.begin());
    }
    const std::vector<std::string>& others = table.layout.otherNames;
    if (name != nullptr && !name->empty() && !parseNumber(*name) && std::ranges::count(others, *name) == 1) {
        return static_cast<int>(std::ranges::find(others, *name) - others.begin());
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
    const bool hasOtherLevels = column.declared.type == Declaration::Type::Category &&
                                column.numberCount + column.gapCount < std::ssize(column.numbers);
    // So 1 and 1.0 are one class.
    const bool byValue = column.wordCount == 0 && column.numberCount > 0 && !hasOtherLevels;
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
                    const std::vector<ColumnRef>& inputs, const ColumnMarks& marks) {
    ColumnRoles roles;
    std::vector<int> asked = findColumns(table, inputs, "an input");
    for (const int column : asked) {
        if (std::ranges::count(asked, column) > 1) {
            throw InputError("the inputs name " + inQuotes(table.columns[column].name) + " twice");
        }
    }
    for (const int column : findColumns(table, marks.given, "a column of given outputs")) {
        roles.given.insert(roles.given.end(), std::ranges::count(roles.given, column) == 0 ? 1 : 0, column);
    }
    findLabelAndCount(table, label, marks, asked, roles);
    for (const Column& column : table.columns) {
        roles.isCategory.push_back(holdsCategories(column));
    }
    for (const int column : findColumns(table, marks.categories, "a column of categories")) {
        roles.isCategory[column] = true;
    }
    for (int i = 0; i < table.width(); ++i) {
        const std::string why = whyNoInput(table, i, roles);
        roles.whyUnused.push_back(why.empty() ? notChosen : why);
    }
    for (const int column : inputs.empty() && !marks.hasNoInputs ? guessInputs(table, roles) : asked) {
        if (column != roles.label && column != roles.count && std::ranges::count(roles.given, column) == 0) {
            roles.inputs.push_back(column);
            roles.whyUnused[column].clear();
        }
    }
    for (const int column : roles.given) {
        if (column == roles.label) {
            throw InputError("the label " + inQuotes(table.columns[column].name) +
                             " cannot also hold given outputs");
        }
        roles.isCategory[column] = !table.columns[column].isNumeric() &&
                                   table.columns[column].hasFewLevels() &&
                                   table.columns[column].isWhole;  // A predicted class
        roles.whyUnused[column].clear();
    }
    roles.whyUnused[roles.label].clear();
    roles.whyUnused[roles.count.value_or(roles.label)].clear();
    return roles;
}

}  // namespace plab
