#include "core/tables/offered_outputs.h"

#include "core/base/text.h"
#include "core/tables/cells.h"

#include <array>
#include <cmath>

namespace plab {
namespace {

/// Some models stray a little outside 0 to 1.
bool holdsShares(const Column& column) {
    return column.isNumeric() && !column.isWhole && !column.firstWord &&
           std::ranges::none_of(column.numbers, [](double value) { return value < -0.3 || value > 1.3; });
}

bool isWordOfProbability(const std::string& word) {
    static constexpr std::array<std::string_view, 11> words{
        "p",         "pr",   "prob",  "proba", "probs", "probability", "probabilities",
        "posterior", "phat", "score", "risk"};
    return std::ranges::count(words, word) > 0 || namesPrediction(word);
}

std::vector<std::string> wordsOfHeading(std::string heading) {
    std::ranges::replace_if(
        heading, [](char letter) { return std::string_view("()[]=").find(letter) != std::string_view::npos; },
        ' ');
    return split(nameInWords(heading), ' ');
}

/// As in "yes", "p_yes" or ".pred_yes".
bool namesClass(const Column& column, const std::string& name) {
    std::vector<std::string> words = wordsOfHeading(column.heading);
    const std::vector<std::string> own = wordsOfHeading(name);
    const auto found = std::ranges::search(words, own);
    words.erase(found.begin(), found.end());
    return !found.empty() && std::ranges::all_of(words, [](const std::string& word) {
        return isWordOfProbability(word) || word == "y" || word == "class";
    });
}

/// Of two.
int classWithHigher(const Table& table, const TableData& data, const Column& column) {
    Eigen::Array2d sums(0, 0);
    for (std::size_t n = 0, row = 0; n < data.rows->labels.size(); ++n) {
        while (table.lines[row] != data.rows->lines[n]) {
            ++row;
        }
        sums[data.rows->labels[n]] += std::isnan(column.numbers[row])
                                          ? 0
                                          : column.numbers[row] / data.rows->counts[data.rows->labels[n]];
    }
    return sums[1] >= sums[0] ? 1 : 0;
}

}  // namespace

std::map<std::string, std::string> offeredOutputs(const Table& table, const TableData& data) {
    std::map<std::string, std::string> named;
    const Column* unnamed = nullptr;
    for (const Column& column : table.columns) {
        if (!table.hasHeader() || column.name == data.labelName || !holdsShares(column)) {
            continue;
        }
        const auto owner = std::ranges::find_if(
            data.classNames, [&column](const std::string& name) { return namesClass(column, name); });
        if (owner != data.classNames.end()) {
            named.try_emplace(*owner, column.name);
        } else if (unnamed == nullptr &&
                   std::ranges::any_of(wordsOfHeading(column.heading), isWordOfProbability)) {
            unnamed = &column;
        }
    }
    if (named.empty() && unnamed != nullptr && data.classNames.size() == 2) {
        named[data.classNames[classWithHigher(table, data, *unnamed)]] = unnamed->name;
    }
    return named.size() + 1 >= data.classNames.size() ? named : std::map<std::string, std::string>();
}

}  // namespace plab
