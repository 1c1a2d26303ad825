#include "core/tables/table_data.h"

#include "core/base/errors.h"
#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/tables/input_summary.h"
#include "core/tables/roles/column_signs.h"
#include "core/tables/row_choice.h"
#include "core/tables/row_gathering.h"
#include "core/tables/table_notes.h"

#include <fmt/format.h>
#include <algorithm>
#include <cmath>
#include <map>

namespace plab {
namespace {

bool isConstant(const Column& column, bool isCategory) {
    if (isCategory) {
        return ColumnClasses(column).names.size() < 2;
    }
    const std::vector<double>& values = numbersOf(column);
    const auto first = std::ranges::find_if(values, [](double value) { return !std::isnan(value); });
    return std::none_of(first, values.end(),
                        [first](double value) { return value != *first && !std::isnan(value); });
}

void dropUselessInputs(const Table& table, ColumnRoles& roles) {
    std::erase_if(roles.inputs, [&](int index) {
        const Column& column = table.columns[index];
        const bool hasTooMany = roles.isCategory[index] && !column.hasFewLevels();
        if (!hasTooMany && !isConstant(column, roles.isCategory[index])) {
            return false;
        }
        roles.whyUnused[index] = hasTooMany ? "too many different values for a category" : "constant";
        roles.notes.push_back(
            fmt::format("The column {} {}, and is left out.", inQuotes(column.name),
                        hasTooMany ? "has too many different values for a category" : "is constant"));
        return true;
    });
    if (roles.inputs.empty() && roles.given.empty()) {
        std::string cause = "no column besides the label has numbers or categories that vary. ";
        const auto wordy = std::ranges::find_if(table.columns, [&](const Column& column) {
            return &column != &table.columns[roles.label] && column.firstWord && column.levels.size() != 1;
        });
        if (wordy != table.columns.end()) {
            cause += fmt::format("On line {}, {} has {}, which is not a number. ", wordy->firstWord->line,
                                 inQuotes(wordy->name), wordy->firstWord->text);
        }
        throw InputError(cause +
                         "Correct the file, choose the inputs, or set the separator or the decimal mark");
    }
}

/// As Weka does, since such a value is most likely a slip.
void checkDeclaredLevels(const Table& table, const Column& column) {
    for (std::size_t level = 0; !column.declared.levels.empty() && level < column.levels.size(); ++level) {
        if (!placeOfName(column.levels[level], column.declared.levels)) {
            throw InputError(
                fmt::format("{} on line {}", inQuotes(column.name),
                            table.lines[std::ranges::find(column.codes, level) - column.codes.begin()]),
                inQuotes(column.levels[level]),
                "one of the declared values: " + joined(column.declared.levels));
        }
    }
}

/// They may be one class typed in two ways, or two, as the genotypes Aa and aa are.
void noteAlikeClasses(TableData& data) {
    std::map<std::string, std::string> firstOf;
    for (const std::string& name : data.classNames) {
        const auto [first, isNew] =
            firstOf.emplace(lowerCase(name.substr(0, name.find_last_not_of('.') + 1)), name);
        if (!isNew) {
            data.notes.push_back(
                fmt::format("The classes {} and {} differ only in letter case or a full stop. If they are "
                            "one class, correct the file.",
                            inQuotes(first->second), inQuotes(name)));
            data.outputDoubts.push_back(data.notes.back());
        }
    }
}

/// A class may have lost all its rows to missing values.
void keepClassesWithRows(TableData& data, LabelledRows& rows, const std::vector<std::string>& names) {
    std::vector<std::uint8_t> renumbered;
    for (std::size_t c = 0; c < names.size(); ++c) {
        renumbered.push_back(data.classNames.size());
        if (rows.counts[c] > 0) {
            data.classNames.push_back(names[c]);
        }
        if (rows.counts[c] < 2) {
            data.notes.push_back(fmt::format("The class {} has {} complete row.", inQuotes(names[c]),
                                             rows.counts[c] == 0 ? "no" : "only one"));
        }
    }
    noteAlikeClasses(data);
    std::erase(rows.counts, 0);
    std::ranges::transform(rows.labels, rows.labels.begin(),
                           [&renumbered](std::uint8_t label) { return renumbered[label]; });
}

void findOutputs(TableData& data, const Table& table, const ColumnRoles& roles) {
    const OutputsMatch offered = OutputFinder(table).matchFor(roles.label);
    data.offeredOutputs = offered.outputs;
    if (!offered.doubt.empty()) {
        data.notes.push_back(offered.doubt);
        data.outputDoubts.push_back(offered.doubt);
    }
    const auto isGiven = [&](const std::string& name) {
        return std::ranges::count(roles.given, findColumn(table, name, "an output")) > 0;
    };
    if (!offered.outputs.empty() && std::ranges::all_of(offered.outputs.names(), isGiven)) {
        data.givenOutputs = offered.outputs;
    } else if (!roles.given.empty()) {
        const ModelOutputs own = OutputFinder(table, roles.given).matchFor(roles.label).outputs;
        data.givenOutputs = std::ranges::all_of(own.names(), isGiven) ? own : ModelOutputs();
    }
}

/// Gives the cases of each row. Different models are never scored as one unless that is asked for.
std::vector<int> chooseRows(TableData& data, const Table& table, const ColumnRoles& roles,
                            const std::string& wanted) {
    const bool hasOutputs = !roles.given.empty() || !data.offeredOutputs.empty();
    const Configurations found = hasOutputs ? configurationsIn(table, roles.label) : Configurations();
    if (!wanted.empty() && wanted != allConfigurations && std::ranges::count(found.names, wanted) == 0) {
        throw InputError({"table.configuration", "the configuration"}, inQuotes(wanted),
                         found.names.empty() ? "null, since the table stacks no predictions"
                                             : "all, or one of " + joined(found.names));
    }
    if (!found.names.empty()) {
        const std::string usual = roles.given.empty() ? allConfigurations : found.names.front();
        data.configuration = wanted.empty() ? usual : wanted;
        data.configurations = found.names;
        data.configurationColumns = found.columns;
        data.notes.push_back(fmt::format(
            "The table holds the same cases for {}: {}. {} Choose under Configuration (table.configuration).",
            countText(std::ssize(found.names), "configuration"), joined(found.names),
            data.configuration == allConfigurations ? "They are pooled."
                                                    : "Only " + data.configuration + " is used."));
    }
    return casesOfRows(table, roles.count, found, data.configuration);
}

}  // namespace

void checkClassCount(const Column& label, std::size_t count, const char* among) {
    if (!label.hasFewLevels() || count > limits::classes) {
        throw InputError(fmt::format(
            "the label {} has more than the limit of {}. Choose another label column, or group its values",
            inQuotes(label.name), countText(limits::classes, "class")));
    }
    if (count < limits::fewestClasses) {
        throw InputError(fmt::format("the label {} has {}{}, but must have at least 2. Choose other columns",
                                     inQuotes(label.name), countText(static_cast<int>(count), "class"),
                                     among));
    }
}

TableData tableData(const Table& table, ColumnRoles roles, const std::string& configuration,
                    const ProgressCallback& onProgress) {
    const Column& label = table.columns[roles.label];
    const ColumnClasses classes(label);
    checkDeclaredLevels(table, label);
    checkClassCount(label, classes.names.size(), "");
    if (roles.inputs.empty() && roles.given.empty()) {
        // A model's outputs may be all that a table has.
        for (const std::string& name : OutputFinder(table).matchFor(roles.label).outputs.names()) {
            roles.whyUnused[roles.given.emplace_back(findColumn(table, name, "an output"))].clear();
        }
    }
    dropUselessInputs(table, roles);

    TableData data{.labelName = label.name, .skipped = table.skipped, .notes = table.notes};
    std::vector<InputColumn> columns;
    for (const std::vector<int>* used : {&roles.inputs, &roles.given}) {
        for (const int column : *used) {
            checkDeclaredLevels(table, table.columns[column]);
            data.inputNames.push_back(table.columns[column].name);
            columns.push_back({table.columns[column].name, {}, used == &roles.given});
        }
    }
    findOutputs(data, table, roles);
    const std::vector<int> cases = chooseRows(data, table, roles, configuration);
    auto [rows, gaps, incomplete] =
        gatherRows(table, roles, std::move(columns), classes, classes.names.size(), cases, data.skipped);
    data.notes.insert(data.notes.end(), roles.notes.begin(), roles.notes.end());
    data.incompleteRows = incomplete;
    data.filledCells = gaps;
    keepClassesWithRows(data, rows, classes.names);
    checkClassCount(label, data.classNames.size(), " in the rows without missing values");
    data.classLabels = data.classNames;
    data.rows = Shared(std::move(rows));
    for (int i = 0; i < table.width(); ++i) {
        if (!roles.whyUnused[i].empty()) {
            data.leftOut.push_back(table.columns[i].name +
                                   (roles.whyUnused[i] == notChosen ? "" : " (" + roles.whyUnused[i] + ")"));
        }
    }
    data.roles = std::move(roles);
    describeInputs(data, onProgress);
    addNotes(data, table, onProgress);
    return data;
}

}  // namespace plab
