#include "core/tables/row_choice.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <map>
#include <set>

#include "core/base/errors.h"
#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/tables/parsing/cells.h"
#include "core/tables/roles/column_signs.h"
#include "core/tables/row_gathering.h"

namespace plab {
namespace {

/// Fewer rows could have the same labels by chance.
constexpr std::size_t fewestCases = 12;

bool isNamedAsCount(const Column& column) {
    static const std::set<std::string> names{"freq", "frequency", "count", "counts", "n", "cases"};
    return names.contains(nameInWords(column.heading));
}

/// The rows of each level, from the most, if there are several levels that each have enough.
std::vector<std::vector<int>> groupsOf(const Column& column) {
    if (column.levels.size() < 2 || std::ranges::count(column.codes, Column::noLevel) > 0) {
        return {};
    }
    std::vector<std::vector<int>> groups(column.levels.size());
    for (int row = 0; const std::uint8_t code : column.codes) {
        groups[code].push_back(row++);
    }
    std::ranges::stable_sort(groups, std::greater(), &std::vector<int>::size);
    return groups.back().size() >= fewestCases ? groups : std::vector<std::vector<int>>();
}

/// Each row's number, or else its place, with its label.
std::vector<std::pair<double, int>> casesIn(const std::vector<int>& rows, const Column& label,
                                            const Column* numbers) {
    std::vector<std::pair<double, int>> cases;
    for (const int row : rows) {
        cases.emplace_back(numbers != nullptr ? numbers->numbers[row] : static_cast<double>(cases.size()),
                           label.codes[row]);
    }
    std::ranges::sort(cases);
    return cases;
}

/// Whether every group holds the same cases with the same labels. By a column that numbers them, a group may
/// lack some, as after a fold that failed.
bool holdSameCases(const std::vector<std::vector<int>>& groups, const Column& label, const Column* numbers,
                   bool namesModels) {
    const auto first = casesIn(groups.front(), label, numbers);
    std::set<double> different;
    std::set<std::size_t> runs;
    std::size_t changes = 0;
    for (std::size_t i = 0, start = 0; i < first.size(); ++i) {
        different.insert(first[i].first);
        if (i > 0 && first[i].second != first[i - 1].second) {
            ++changes;
            runs.insert(i - std::exchange(start, i));
        }
    }
    // The sorted or alternating labels of a designed experiment are the same in every group too.
    const bool isTelling = numbers != nullptr
                               ? different.size() >= fewestCases
                               : namesModels || (changes > label.levels.size() && runs.size() > 1);
    const bool mayLackSome =
        numbers != nullptr && std::ranges::adjacent_find(first, [](const auto& a, const auto& b) {
                                  return a.first == b.first && a.second != b.second;
                              }) == first.end();
    return isTelling && std::ranges::all_of(groups, [&](const std::vector<int>& rows) {
               return (mayLackSome || rows.size() == first.size()) &&
                      std::ranges::includes(first, casesIn(rows, label, numbers));
           });
}

bool isNamedForModels(const Column& column) {
    static const std::set<std::string> names{"model", "config", "configuration", "classifier", "method"};
    return std::ranges::any_of(split(nameInWords(column.heading), ' '),
                               [](const std::string& word) { return names.contains(word); });
}

std::string configurationName(const Table& table, const std::vector<int>& columns, int row) {
    std::vector<std::string> parts;
    for (const int index : columns) {
        const Column& column = table.columns[index];
        parts.push_back((column.isNumeric() ? column.name + "=" : "") + column.levels[column.codes[row]]);
    }
    return joined(parts, " ");
}

}  // namespace

std::optional<int> guessCount(const Table& table) {
    const auto named = std::ranges::find_if(table.columns, isNamedAsCount);
    if (named == table.columns.end() || !named->isNumeric() || !named->isWhole ||
        std::ranges::any_of(named->numbers, [](double count) { return count < 0; })) {
        return std::nullopt;
    }
    const auto count = static_cast<int>(named - table.columns.begin());
    std::vector<std::string> combinations(table.rowCount());
    double cells = 1;
    for (int i = 0; i < table.width(); ++i) {
        const Column& column = table.columns[i];
        const bool recurs = column.hasFewLevels() && column.levels.size() < column.codes.size();
        if (i == count || (!recurs && !whyOnlyId(table, i).empty())) {
            continue;
        }
        if (!recurs) {
            return std::nullopt;
        }
        cells *= static_cast<double>(column.levels.size());
        for (std::size_t row = 0; row < combinations.size(); ++row) {
            combinations[row] += static_cast<char>(column.codes[row]);
        }
    }
    // Rows of measurements all differ too, but fill few of the cells. Empty cells are often left out.
    constexpr double mostCellsPerRow = 3;
    return cells <= mostCellsPerRow * table.rowCount() &&
                   std::set(combinations.begin(), combinations.end()).size() == combinations.size()
               ? std::optional(count)
               : std::nullopt;
}

Configurations configurationsIn(const Table& table, int label) {
    std::vector<const Column*> numberings{nullptr};
    for (int i = 0; i < table.width(); ++i) {
        const Column& column = table.columns[i];
        if (column.isNumeric() && column.isWhole && column.numberCount == table.rowCount() && i != label) {
            numberings.push_back(&column);
        }
    }
    Configurations found;
    std::set<int> used;
    for (int i = 0; i < table.width(); ++i) {
        const std::vector<std::vector<int>> groups = groupsOf(table.columns[i]);
        const auto numbering = std::ranges::find_if(numberings, [&](const Column* numbers) {
            return !groups.empty() && i != label &&
                   holdSameCases(groups, table.columns[label], numbers, isNamedForModels(table.columns[i]));
        });
        if (numbering != numberings.end()) {
            found.columns.push_back(i);
            used.insert({i, *numbering != nullptr ? static_cast<int>(*numbering - table.columns.data()) : i});
        }
    }
    if (found.columns.empty()) {
        return found;
    }
    std::map<std::string, int> places;
    std::vector<int> firstRows;
    for (int row = 0; row < table.rowCount(); ++row) {
        const auto [place, isNew] =
            places.try_emplace(configurationName(table, found.columns, row), static_cast<int>(places.size()));
        found.ofRow.push_back(place->second);
        firstRows.insert(firstRows.end(), isNew ? 1 : 0, row);
    }
    // One column of text may name them all.
    const auto naming = std::ranges::find_if(found.columns, [&](int i) {
        return !table.columns[i].isNumeric() && table.columns[i].levels.size() == places.size();
    });
    for (const int row : firstRows) {
        found.names.push_back(configurationName(
            table, naming != found.columns.end() ? std::vector{*naming} : found.columns, row));
    }
    found.columns.assign(used.begin(), used.end());
    return found;
}

std::vector<int> casesOfRows(const Table& table, std::optional<int> count,
                             const Configurations& configurations, const std::string& kept) {
    const auto place = std::ranges::find(configurations.names, kept) - configurations.names.begin();
    const bool keepsAll = place == std::ssize(configurations.names);
    std::vector<int> cases;
    double total = 0;
    for (int row = 0; row < table.rowCount(); ++row) {
        const double own = count ? numbersOf(table.columns[*count])[row] : 1;
        if (std::isnan(own) || own < 0 || own != std::floor(own)) {
            throw InputError(fmt::format("the count {} on line {}", inQuotes(table.columns[*count].name),
                                         table.lines[row]),
                             std::isnan(own) ? "missing" : exactText(own),
                             "a whole number of cases, 0 or more");
        }
        const double counted = keepsAll || configurations.ofRow[row] == place ? own : 0;
        total += counted;
        if (total > limits::tableRows) {
            throw InputError("its counts add up to more than the limit of " +
                             countText(limits::tableRows, "row"));
        }
        cases.push_back(static_cast<int>(counted));
    }
    return cases;
}

}  // namespace plab
