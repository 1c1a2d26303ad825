#include "core/tables/table_data.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <numeric>

#include "core/base/errors.h"
#include "core/base/limits.h"
#include "core/base/statistics.h"
#include "core/base/text.h"
#include "core/base/thinning.h"

namespace plab {
namespace {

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

void dropConstantInputs(const Table& table, ColumnRoles& roles) {
    std::erase_if(roles.inputs, [&](int index) {
        const std::vector<double>& values = numbersOf(table.columns[index]);
        const auto first = std::ranges::find_if(values, [](double value) { return !std::isnan(value); });
        if (std::any_of(first, values.end(),
                        [first](double value) { return value != *first && !std::isnan(value); })) {
            return false;
        }
        roles.whyUnused[index] = "constant";
        roles.notes.push_back(
            fmt::format("The column {} is constant, and is left out.", inQuotes(table.columns[index].name)));
        return true;
    });
    if (roles.inputs.empty()) {
        throw InputError(
            "no column besides the label has numbers that vary. Choose the inputs, or set the separator or "
            "the decimal mark");
    }
}

std::vector<int> completeRows(const Table& table, const ColumnRoles& roles, const ColumnClasses& classes,
                              std::vector<SkippedLines>& dropped) {
    std::vector<int> lacks(table.rowCount(), -1);  // The first column in use that a row has no value in
    for (const int input : roles.inputs) {
        const std::vector<double>& values = numbersOf(table.columns[input]);
        for (std::size_t row = 0; row < values.size(); ++row) {
            lacks[row] = lacks[row] < 0 && std::isnan(values[row]) ? input : lacks[row];
            if (std::abs(values[row]) > limits::magnitude) {
                throw InputError(
                    fmt::format("{} on line {}", inQuotes(table.columns[input].name), table.lines[row]),
                    exactText(values[row]), "within ±1e30, or NA if it is missing");
            }
        }
    }
    std::vector<int> kept;
    for (int row = 0; row < table.rowCount(); ++row) {
        const int column = classes.of(table.columns[roles.label].codes[row]) < 0 ? roles.label : lacks[row];
        if (column < 0) {
            kept.push_back(row);
        } else {
            noteSkipped(dropped, "a missing value in " + inQuotes(table.columns[column].name),
                        table.lines[row]);
        }
    }
    return kept;
}

LabelledRows gathered(const Table& table, const ColumnRoles& roles, const ColumnClasses& classes,
                      const std::vector<int>& kept, std::size_t classCount) {
    LabelledRows rows{.inputs = Matrix(roles.inputs.size(), kept.size()),
                      .counts = std::vector<int>(classCount)};
    for (const int row : kept) {
        for (Index d = 0; d < rows.inputs.rows(); ++d) {
            rows.inputs(d, std::ssize(rows.labels)) =
                table.columns[roles.inputs[d]].numbers[row] + 0.0;  // No −0
        }
        ++rows.counts[rows.labels.emplace_back(classes.of(table.columns[roles.label].codes[row]))];
        rows.lines.push_back(table.lines[row]);
    }
    return rows;
}

/// Medians and extents of a large table come from 20,000 of its rows.
void describeInputs(TableData& data, const Checkpoint& checkpoint) {
    const LabelledRows& rows = *data.rows;
    const Index inputs = rows.inputs.rows();
    const Array counts =
        Eigen::Map<const Eigen::ArrayXi>(rows.counts.data(), std::ssize(rows.counts)).cast<double>();
    data.classMeans.setZero(inputs, counts.size());
    for (Index n = 0; n < rows.size(); ++n) {
        data.classMeans.col(rows.labels[n]) += rows.inputs.col(n) / counts[rows.labels[n]];
    }
    data.medians.resize(inputs);
    const std::vector<Index> some = spreadRows(rows.size(), 20'000);
    std::vector<double> separations;
    for (Index d = 0; d < inputs; ++d) {
        checkpoint(1);
        std::vector<double> sorted = toList(rows.inputs(d, some));
        std::ranges::sort(sorted);
        data.medians[d] = quantileOfSorted(sorted, 0.5);
        const double trim = sorted.size() > 2000 ? 0.0005 : 0;
        const Interval range{quantileOfSorted(sorted, trim), quantileOfSorted(sorted, 1 - trim)};
        const double margin = std::max({0.06 * range.length(), limits::relativeWidth * std::abs(range.high),
                                        range.length() > 0 ? 1e-290 : 0.5});
        data.extents.push_back({range.low - margin, range.high + margin});
        const Array means = data.classMeans.row(d) / data.extents.back().length();
        separations.push_back((counts * (means - (counts * means).sum() / counts.sum()).square()).sum());
    }
    std::vector<int> order(inputs);
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, std::greater(), [&separations](int d) { return separations[d]; });
    if (inputs > 1) {
        data.bestPair = {std::min(order[0], order[1]), std::max(order[0], order[1])};
    }
}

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

TableData tableData(const Table& table, ColumnRoles roles, const Checkpoint& checkpoint) {
    const Column& label = table.columns[roles.label];
    ColumnClasses classes(label);
    checkClassCount(label, classes.names.size(), "");
    dropConstantInputs(table, roles);
    TableData data{.labelName = label.name, .skipped = table.skipped, .notes = table.notes};
    std::vector<int> kept = completeRows(table, roles, classes, data.skipped);
    data.notes.insert(data.notes.end(), roles.notes.begin(), roles.notes.end());

    data.incompleteRows = table.rowCount() - static_cast<int>(kept.size());

    // A class may have lost all its rows to missing values.
    std::vector<int> counts(classes.names.size());
    for (const int row : kept) {
        ++counts[classes.of(label.codes[row])];
    }
    std::vector<int> renumbered;
    for (std::size_t c = 0; c < counts.size(); ++c) {
        renumbered.push_back(static_cast<int>(data.classNames.size()));
        if (counts[c] > 0) {
            data.classNames.push_back(classes.names[c]);
        }
        if (counts[c] < 2) {
            data.notes.push_back(fmt::format("The class {} has {} complete row.", inQuotes(classes.names[c]),
                                             counts[c] == 0 ? "no" : "only one"));
        }
    }
    checkClassCount(label, data.classNames.size(), " in the rows without missing values");
    for (int& own : classes.classOfLevel) {
        own = own < 0 ? own : renumbered[own];
    }
    data.rows = Shared(gathered(table, roles, classes, kept, data.classNames.size()));
    for (const int column : roles.inputs) {
        data.inputNames.push_back(table.columns[column].name);
    }
    data.roles = std::move(roles);
    describeInputs(data, checkpoint);
    return data;
}

void addTestRows(TableData& data, const Table& table, const Table& test) {
    ColumnRoles roles{matchingColumn(table, data.roles.label, test)};
    for (const int column : data.roles.inputs) {
        roles.inputs.push_back(matchingColumn(table, column, test));
    }
    const Column& label = test.columns[roles.label];
    if (!label.hasFewLevels()) {
        checkClassCount(label, 0, "");
    }
    ColumnClasses classes(label);
    for (std::size_t level = 0; level < label.levels.size(); ++level) {
        const std::string& name = label.levels[level];
        const auto same = std::ranges::find_if(data.classNames, [&name](const std::string& own) {
            return own == name || (parseNumber(own) && parseNumber(own) == parseNumber(name));
        });
        if (same == data.classNames.end() && classes.classOfLevel[level] >= 0) {
            throw InputError(
                fmt::format("the label on line {}",
                            test.lines[std::ranges::find(label.codes, level) - label.codes.begin()]),
                inQuotes(name), "one of the training table's classes: " + joined(data.classNames));
        }
        classes.classOfLevel[level] =
            same == data.classNames.end() ? -1 : static_cast<int>(same - data.classNames.begin());
    }
    std::vector<SkippedLines> dropped = test.skipped;
    const std::vector<int> kept = completeRows(test, roles, classes, dropped);
    if (kept.empty()) {
        throw InputError("it has no row without a missing value");
    }
    data.testRows = Shared(gathered(test, roles, classes, kept, data.classNames.size()));
    for (const SkippedLines& lines : dropped) {
        data.notes.push_back(
            fmt::format("In the test file, {} left out: {}.", countText(lines.count, "line"), lines.reason));
    }
}

}  // namespace plab
