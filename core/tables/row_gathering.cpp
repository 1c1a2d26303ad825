#include "core/tables/row_gathering.h"

#include "core/base/errors.h"
#include "core/base/limits.h"
#include "core/base/text.h"

#include <fmt/format.h>
#include <cmath>
#include <numeric>

namespace plab {
namespace {

void checkMagnitudes(const Table& table, const Column& column) {
    const std::vector<double>& values = numbersOf(column);
    if (const auto huge =
            std::ranges::find_if(values, [](double value) { return std::abs(value) > limits::magnitude; });
        huge != values.end()) {
        throw InputError(
            fmt::format("{} on line {}", inQuotes(column.name), table.lines[huge - values.begin()]),
            exactText(*huge), "within ±1e30, or NA if it is missing");
    }
}

}  // namespace

const std::vector<double>& numbersOf(const Column& column) {
    if (column.firstWord) {
        throw InputError(
            fmt::format("{} on line {} is {}, but must be a number. Correct it, write NA if it is missing, "
                        "set the decimal mark, or leave the column out",
                        inQuotes(column.name), column.firstWord->line, column.firstWord->text));
    }
    return column.numbers;
}

std::optional<int> placeOfName(const std::string& name, const std::vector<std::string>& known) {
    auto found = std::ranges::find_if(known, [&name](const std::string& own) {
        return own == name || (parseNumber(own) && parseNumber(own) == parseNumber(name));
    });
    if (found == known.end()) {
        found = std::ranges::find(known, lowerCase(name), lowerCase);
    }
    return found == known.end() ? std::nullopt : std::optional<int>(found - known.begin());
}

InputValues::InputValues(const Table& table, int index, InputColumn& input, bool isCategory)
    : column_(table.columns[index]) {
    if (!isCategory) {
        checkMagnitudes(table, column_);
        return;
    }
    if (!column_.hasFewLevels()) {
        throw InputError(inQuotes(column_.name) + " has too many different values to be a category");
    }
    const ColumnClasses own(column_);
    const std::vector<std::string> known = input.levels;
    std::vector<double> places;
    for (const std::string& name : own.names) {
        const std::optional<int> place = placeOfName(name, known);
        places.push_back(place.value_or(static_cast<int>(input.levels.size())));
        input.levels.insert(input.levels.end(), place ? 0 : 1, name);
    }
    for (ofLevel_.emplace(); const int level : own.classOfLevel) {
        ofLevel_->push_back(level < 0 ? std::nan("") : places[level]);
    }
}

double InputValues::at(int row) const {
    if (!ofLevel_) {
        return column_.numbers[row] + 0.0;  // No −0
    }
    return column_.codes[row] == Column::noLevel ? std::nan("") : (*ofLevel_)[column_.codes[row]];
}

GatheredRows gatherRows(const Table& table, const ColumnRoles& roles, std::vector<InputColumn> columns,
                        const ColumnClasses& classes, std::size_t classCount, const std::vector<int>& cases,
                        std::vector<SkippedLines>& dropped) {
    std::vector<int> sources = roles.inputs;
    sources.insert(sources.end(), roles.given.begin(), roles.given.end());
    std::vector<InputValues> values;
    for (std::size_t d = 0; d < sources.size(); ++d) {
        values.emplace_back(table, sources[d], columns[d], roles.isCategory[sources[d]]);
    }
    GatheredRows found{{.inputs = Matrix(sources.size(), std::reduce(cases.begin(), cases.end())),
                        .counts = std::vector<int>(classCount),
                        .columns = std::move(columns)}};
    LabelledRows& rows = found.rows;
    for (int row = 0; row < table.rowCount(); ++row) {
        if (cases[row] == 0) {
            continue;
        }
        const int label = classes.of(table.columns[roles.label].codes[row]);
        int lacking = label < 0 ? roles.label : -1;
        auto inputs = rows.inputs.col(std::ssize(rows.labels));
        for (Index d = 0; d < inputs.size() && lacking < 0; ++d) {
            inputs[d] = values[d].at(row);
            lacking = std::isnan(inputs[d]) && (table.options.gaps == Gaps::Drop || rows.columns[d].isGiven)
                          ? sources[d]
                          : -1;
        }
        if (lacking >= 0) {
            noteSkipped(dropped, "a missing value in " + inQuotes(table.columns[lacking].name),
                        table.lines[row]);
            ++found.incomplete;
            continue;
        }
        found.gaps += inputs.array().isNaN().count();
        rows.inputs.middleCols(std::ssize(rows.labels) + 1, cases[row] - 1).colwise() = inputs;
        rows.counts[label] += cases[row];
        rows.labels.insert(rows.labels.end(), cases[row], label);
        rows.lines.insert(rows.lines.end(), cases[row], table.lines[row]);
    }
    rows.inputs.conservativeResize(Eigen::NoChange, std::ssize(rows.labels));
    rows.hasGaps = found.gaps > 0;
    return found;
}

}  // namespace plab
