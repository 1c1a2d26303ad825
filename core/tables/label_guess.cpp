#include "core/tables/label_guess.h"

#include "core/base/errors.h"
#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/tables/cells.h"
#include "core/tables/column_roles.h"
#include "core/tables/column_signs.h"

#include <fmt/format.h>
#include <algorithm>
#include <array>
#include <map>

namespace plab {
namespace {

constexpr int namedSurely = 3;

/// Above `labelLikeness` come names that can mean nothing else, unlike "class", and above those the file's
/// own word.
int likenessOf(const Table& table, int index) {
    static constexpr std::array<std::string_view, 6> beyondDoubt{"survived",   "truth",      "y true",
                                                                 "true label", "true class", "ground truth"};
    const Column& column = table.columns[index];
    if (index > 0 && index + 1 < table.width() &&
        lowerCase(table.columns[index - 1].heading + column.heading) == "xy") {
        return 0;
    }
    if (column.declared.role == Declaration::Role::Label) {
        return namedSurely + 2;
    }
    const int likeness = labelLikeness(column.heading);
    if (table.layout.isArff && index + 1 == table.width() &&
        column.declared.type == Declaration::Type::Category) {
        return std::max(likeness, 2);  // Weka's custom
    }
    const std::size_t classes = ColumnClasses(column).names.size();
    if (!table.options.isCurrent() || classes < 2 || classes > limits::classes || !column.isWhole) {
        return likeness;
    }
    const std::string words = nameInWords(column.heading);
    return std::ranges::count(beyondDoubt, words) > 0
               ? namedSurely + 1
               : std::max(likeness, words == "actual" || words == "observed" ? 2 : 0);
}

bool isClose(int bestLikeness, int nextLikeness) {
    return bestLikeness < 2 || (nextLikeness >= 2 && bestLikeness < namedSurely + 2);
}

bool hasOtherJob(const Table& table, int index, int likeness) {
    const Column& column = table.columns[index];
    return marksSplit(table, index) || column.declared.role == Declaration::Role::Ignored ||

           (column.isNumeric() && !whyOnlyId(table, index).empty() && likeness == 0);
}

}  // namespace

int guessLabel(const Table& table, const std::vector<int>& taken, std::vector<std::string>& notes) {
    using Rank = std::tuple<int, bool, int, bool, bool, int>;
    std::multimap<Rank, int, std::greater<>> candidates;
    for (int i = 0; i < table.width(); ++i) {
        const Column& column = table.columns[i];
        const auto classes = static_cast<int>(ColumnClasses(column).names.size());
        const int likeness =
            table.options.isCurrent() && namesPrediction(column.heading) ? 0 : likenessOf(table, i);
        const bool isText = !column.isNumeric();
        const bool isLast = i + 1 == table.width();
        const bool repeats = 3 * classes <= 2 * table.rowCount() || (isLast && isText);
        const bool isFilled = 2 * std::ranges::count(column.codes, Column::noLevel) <= table.rowCount();
        const bool holdsClasses =
            classes >= 2 && classes <= limits::classes && repeats && isFilled && column.isWhole;
        // One that is named as the label is taken whatever it holds, so that its fault is reported.
        if (likeness >= namedSurely ||
            (holdsClasses && std::ranges::count(taken, i) == 0 && !hasOtherJob(table, i, likeness))) {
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
    if (candidates.size() > 1 &&
        isClose(std::get<0>(candidates.begin()->first), std::get<0>(std::next(candidates.begin())->first))) {
        notes.push_back(fmt::format("The label is a guess: it could also be {}.",
                                    inQuotes(table.columns[std::next(candidates.begin())->second].name)));
    }
    return candidates.begin()->second;
}

}  // namespace plab
