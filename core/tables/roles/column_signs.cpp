#include "core/tables/roles/column_signs.h"

#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/tables/parsing/cells.h"

#include <algorithm>
#include <array>
#include <boost/container_hash/hash.hpp>
#include <cmath>
#include <span>

namespace plab {

bool isNamedAsId(const Column& column) {
    static constexpr std::array<std::string_view, 22> whole{
        "",        "#",       "id",      "index",       "idx",        "no",        "nr",    "n°",
        "num",     "number",  "case",    "row",         "rownames",   "row names", "rowid", "unnamed 0",
        "speaker", "subject", "patient", "participant", "repetition", "sample"};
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

bool marksSplit(const Table& table, int index) {
    static constexpr std::array<std::string_view, 7> parts{"train", "training",   "test", "testing",
                                                           "valid", "validation", "val"};
    static constexpr std::array<std::string_view, 6> marks{"indicator", "flag", "set", "is", "in", "or"};
    static constexpr std::array<std::string_view, 5> runs{"split", "fold", "resample", "config", "bootstrap"};
    const Column& column = table.columns[index];
    if (!column.hasFewLevels()) {
        return false;
    }
    const auto isPart = [](const std::string& word) {
        return std::ranges::count(parts, lowerCase(word)) > 0 || word == "dev";
    };
    const auto namesRun = [](const std::string& text) {
        return std::ranges::count(runs,
                                  lowerCase(trimmed(text.substr(0, text.find_first_of("0123456789"))))) > 0;
    };
    const std::vector<std::string> words = split(nameInWords(column.heading), ' ');
    const auto isTelling = [&](const std::string& word) { return isPart(word) || namesRun(word); };
    const auto isMark = [](const std::string& word) { return std::ranges::count(marks, word) > 0; };
    const bool isNamedSo =
        std::ranges::any_of(words, isTelling) &&
        std::ranges::all_of(words, [&](const std::string& word) { return isTelling(word) || isMark(word); });
    return (isNamedSo && (column.levels.size() <= 10 || !column.isNumeric())) ||
           (column.levels.size() > 1 && std::ranges::all_of(column.levels, isTelling));
}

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

std::optional<std::size_t> patternOf(const Column& column) {
    if (!column.hasFewLevels() || column.levels.size() < 2 ||
        4 * column.levels.size() > column.codes.size()) {
        return std::nullopt;
    }
    return boost::hash_range(column.codes.begin(),
                             column.codes.end());  // Levels are numbered as they first occur
}

}  // namespace plab
