#include "core/tables/table_notes.h"

#include "core/base/text.h"
#include "core/tables/parsing/cells.h"
#include "core/tables/roles/column_signs.h"
#include "core/tables/row_gathering.h"

#include <fmt/format.h>
#include <cmath>

namespace plab {
namespace {

constexpr double endless = std::numeric_limits<double>::infinity();
constexpr Interval nothingYet{endless, -endless};
/// In fewer rows, such things happen by chance.
constexpr Index fewestRows = 16;

Interval rangeOf(const Array& values, const std::function<bool(Index)>& counts) {
    Interval range = nothingYet;
    for (Index n = 0; n < values.size(); ++n) {
        if (!std::isnan(values[n]) && counts(n)) {
            range = range.joined({values[n], values[n]});
        }
    }
    return range;
}

/// Whether each level has one class, or the classes' ranges do not meet.
bool separatesClasses(const Array& values, const InputColumn& column, const LabelledRows& rows) {
    std::vector<Interval> ranges(column.isCategory() ? column.levels.size() : rows.counts.size(), nothingYet);
    for (Index n = 0; n < values.size(); ++n) {
        if (!std::isnan(values[n])) {
            const double spread = column.isCategory() ? rows.labels[n] : values[n];
            Interval& range = ranges[column.isCategory() ? column.levelAt(values[n]) : rows.labels[n]];
            range = range.joined({spread, spread});
        }
    }
    if (column.isCategory()) {
        return std::ranges::none_of(ranges, [](const Interval& range) { return range.length() > 0; });
    }
    std::ranges::sort(ranges, {}, &Interval::low);
    return ranges.back() != nothingYet &&
           std::ranges::adjacent_find(ranges, [](const Interval& one, const Interval& next) {
               return one.high >= next.low;
           }) == ranges.end();
}

/// An end of the range that recurs, far from all the other values.
std::optional<double> farValueIn(const Array& values) {
    constexpr double farRanges = 3;
    const Interval all = rangeOf(values, [](Index) { return true; });
    for (const double end : {all.high, all.low}) {
        const Interval rest = rangeOf(values, [&](Index n) { return values[n] != end; });
        const Index count = (values == end).count();
        if (count > 1 && 2 * count < values.size() && rest.length() > 0 &&
            !rest.padded(farRanges).contains(end)) {
            return end;
        }
    }
    return std::nullopt;
}

void noteNamesThatLookMissing(TableData& data, const std::string& column,
                              const std::vector<std::string>& names) {
    if (const auto found = std::ranges::find_if(names, isMissing); found != names.end()) {
        data.notes.push_back(fmt::format(
            "{} in {} is taken as a name. If it means missing, list it under Means missing (table.missing).",
            inQuotes(*found), inQuotes(column)));
    }
}

void noteOnInput(TableData& data, Index input) {
    const LabelledRows& rows = *data.rows;
    const InputColumn& column = rows.columns[input];
    const Array values = rows.inputs.row(input);
    const std::string name = inQuotes(column.name);
    noteNamesThatLookMissing(data, column.name, column.levels);
    if (column.isGiven) {
        const bool isProbability =
            data.givenOutputs.scale == OutputScale::Probability && column.name != data.givenOutputs.predicted;
        if (const Index outside = (values < 0 || values > 1).count(); outside > 0 && isProbability) {
            data.notes.push_back(
                fmt::format("{} has {} outside 0 to 1. Such outputs are treated as an RBF's are.", name,
                            countText(outside, "value")));
        }
        return;
    }
    if (rows.size() >= fewestRows && data.roles.inputs.size() > 1 && separatesClasses(values, column, rows)) {
        data.notes.push_back(
            name + " alone separates the classes. If it is only known once the label is, leave it out.");
    }
    if (const std::optional<double> end =
            column.isCategory() || rows.size() < fewestRows ? std::nullopt : farValueIn(values)) {
        data.notes.push_back(
            fmt::format("{} is {} in {}, far from its other values. If that means missing, list it under "
                        "Means missing (table.missing), with any other such marks.",
                        name, exactText(*end), countText((values == *end).count(), "row")));
    }
}

void noteRepeatedInputs(TableData& data, const Table& table) {
    constexpr int mostNotes = 5;
    std::map<std::size_t, int> firstWithPattern;
    for (int notes = 0; const int column : data.roles.inputs) {
        const std::optional<std::size_t> pattern =
            table.rowCount() >= fewestRows ? patternOf(table.columns[column]) : std::nullopt;
        const int first = pattern ? firstWithPattern.try_emplace(*pattern, column).first->second : column;
        if (first != column && notes++ < mostNotes) {
            data.notes.push_back(fmt::format("{} repeats {}.", inQuotes(table.columns[first].name),
                                             inQuotes(table.columns[column].name)));
        }
    }
}

}  // namespace

void addNotes(TableData& data, const Table& table, const ProgressCallback& onProgress) {
    if (data.filledCells > 0) {
        data.notes.push_back(filledNote(data.filledCells));
    }
    const Column& label = table.columns[data.roles.label];
    noteNamesThatLookMissing(data, label.name, data.classNames);
    for (const std::string& declared : label.declared.levels) {
        if (!placeOfName(declared, label.levels)) {
            data.notes.push_back(fmt::format("The declared class {} has no rows.", inQuotes(declared)));
        }
    }
    for (Index input = 0; input < data.rows->inputs.rows(); ++input) {
        onProgress(1);
        noteOnInput(data, input);
    }
    noteRepeatedInputs(data, table);
    if (const ModelOutputs& offered = data.offeredOutputs; !offered.empty() && data.roles.given.empty()) {
        const std::string what = scaleNoun(offered.scale);
        data.notes.push_back(
            fmt::format("{} looks like a model's own {}{}, which can be checked as given outputs.",
                        inQuotes(offered.names().front()), what,
                        offered.predicted.empty() ? "" : " for the class in " + inQuotes(offered.predicted)));
    }
}

std::string filledNote(std::int64_t cells) {
    return countText(cells, "missing cell") + (cells == 1 ? " is" : " are") +
           " filled from the training rows.";
}

std::string newLevelsNote(const std::vector<InputColumn>& trained, const std::vector<InputColumn>& other) {
    std::vector<std::string> added;
    for (std::size_t d = 0; d < other.size(); ++d) {
        for (std::size_t level = trained[d].levels.size(); level < other[d].levels.size() && added.size() < 5;
             ++level) {
            added.push_back(inQuotes(other[d].levels[level]) + " in " + other[d].name);
        }
    }
    return added.empty() ? "" : "levels that training never saw count as missing: " + joined(added) + ".";
}

}  // namespace plab
