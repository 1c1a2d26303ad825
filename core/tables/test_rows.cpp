#include "core/tables/test_rows.h"

#include "core/base/errors.h"
#include "core/base/text.h"
#include "core/tables/parsing/cells.h"
#include "core/tables/row_choice.h"
#include "core/tables/row_gathering.h"
#include "core/tables/table_notes.h"

#include <fmt/format.h>

namespace plab {
namespace {

int matchingColumn(const Table& table, int column, const Table& test) {
    if (table.hasHeader() && test.hasHeader()) {
        return findColumn(test, table.columns[column].name, "a column in use");
    }
    const bool lacksIds = test.width() + 1 == table.width() && column > 0 && table.hasHeader() &&
                          table.columns.front().heading.empty();
    if (test.width() != table.width() && !lacksIds) {
        throw InputError(
            fmt::format("it has {}, but the training table has {}. Give both a header, or the same columns",
                        countText(test.width(), "column"), table.width()));
    }
    return column - (lacksIds ? 1 : 0);
}

ColumnRoles matchingRoles(const TableData& data, const Table& table, const Table& test) {
    const bool lacksLabel = table.hasHeader() && test.hasHeader()
                                ? std::ranges::count(test.columns, data.labelName, &Column::name) == 0
                                : test.width() + 1 == table.width() &&
                                      !(table.hasHeader() && table.columns.front().heading.empty());
    const auto isBlank = [&] {
        const Column& label = test.columns[matchingColumn(table, data.roles.label, test)];
        return label.hasFewLevels() && std::ranges::all_of(label.levels, isMissingNumber) &&
               std::ranges::none_of(data.classNames, isMissingNumber);
    };
    if (lacksLabel ||
        test.columns[matchingColumn(table, data.roles.label, test)].gapCount == test.rowCount() ||
        isBlank()) {
        throw InputError(
            fmt::format("it has no labels in a column {}, so it cannot score anything. For its rows' "
                        "outputs, use Data → Export Predictions for Another Table, or predict --at",
                        inQuotes(data.labelName)));
    }
    ColumnRoles roles{.label = matchingColumn(table, data.roles.label, test),
                      .isCategory = std::vector<bool>(test.width())};
    for (const int column : data.roles.inputs) {
        roles.isCategory[roles.inputs.emplace_back(matchingColumn(table, column, test))] =
            data.roles.isCategory[column];
    }
    for (const int column : data.roles.given) {
        roles.given.push_back(matchingColumn(table, column, test));
    }
    if (data.roles.count &&
        (!test.hasHeader() ||
         std::ranges::count(test.columns, table.columns[*data.roles.count].name, &Column::name) > 0)) {
        roles.count = matchingColumn(table, *data.roles.count, test);
    }
    return roles;
}

/// Some published test files end each row with a full stop.
ColumnClasses matchingClasses(TableData& data, const Table& test, const Column& label) {
    if (!label.hasFewLevels()) {
        checkClassCount(label, 0, "");
    }
    ColumnClasses classes(label);
    std::vector<std::string> respelt;
    for (std::size_t level = 0; level < label.levels.size(); ++level) {
        const std::string& name = label.levels[level];
        const std::optional<int> own = placeOfName(name, data.classNames);
        const std::optional<int> same =
            own || !name.ends_with('.') ? own : placeOfName(name.substr(0, name.size() - 1), data.classNames);
        if (!same && classes.classOfLevel[level] >= 0) {
            throw InputError(
                fmt::format("the label on line {}",
                            test.lines[std::ranges::find(label.codes, level) - label.codes.begin()]),
                inQuotes(name), "one of the training table's classes: " + joined(data.classNames));
        }
        if (same && name != data.classNames[*same] && !parseNumber(name)) {
            respelt.push_back(inQuotes(name) + " is taken for " + inQuotes(data.classNames[*same]));
        }
        classes.classOfLevel[level] = same.value_or(-1);
    }
    if (!respelt.empty()) {
        data.notes.push_back("In the test file, " + joined(respelt) + ".");
    }
    return classes;
}

}  // namespace

void addTestRows(TableData& data, const Table& table, const Table& test) {
    const ColumnRoles roles = matchingRoles(data, table, test);
    const ColumnClasses classes = matchingClasses(data, test, test.columns[roles.label]);
    std::vector<SkippedLines> dropped = test.skipped;
    const Configurations stacked =
        data.configurations.empty() ? Configurations() : configurationsIn(test, roles.label);
    auto [rows, gaps, incomplete] =
        gatherRows(test, roles, data.rows->columns, classes, data.classNames.size(),
                   casesOfRows(test, roles.count, stacked, data.configuration), dropped);
    if (rows.size() == 0) {
        throw InputError("it has no row without a missing value");
    }
    for (const SkippedLines& lines : dropped) {
        data.notes.push_back(
            fmt::format("In the test file, {} left out: {}.", countText(lines.count, "line"), lines.reason));
    }
    if (const std::string note = newLevelsNote(data.rows->columns, rows.columns); !note.empty()) {
        data.notes.push_back("In the test file, " + note);
    }
    if (gaps > 0) {
        data.notes.push_back("In the test file, " + filledNote(gaps));
    }
    if (gaps > 0 && !data.rows->hasGaps) {
        LabelledRows trained = *data.rows;
        trained.hasGaps = true;
        data.rows = Shared(std::move(trained));
    }
    data.testRows = Shared(std::move(rows));
    data.testRoles = roles;
    data.testRoles.inputs.insert(data.testRoles.inputs.end(), stacked.columns.begin(), stacked.columns.end());
    data.matchesTestByPlace = !table.hasHeader() || !test.hasHeader();
}

}  // namespace plab
