#include "core/tables/roles/label_guess.h"

#include <fmt/format.h>

#include <algorithm>
#include <tuple>

#include "core/base/errors.h"
#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/tables/parsing/cells.h"
#include "core/tables/roles/column_roles.h"
#include "core/tables/roles/column_signs.h"
#include "core/tables/roles/model_outputs.h"

namespace plab {
namespace {

constexpr int namedSurely = 3;
constexpr int declaredAsLabel = 5;

/// What a model's outputs in the table say of a column.
enum class Evidence : std::int8_t { IsTheDecision = -1, None, IsPredicted };

/// This says where labels usually stand, and what they usually hold. An earlier field counts for more.
struct Custom {
    bool endsRowAsNamesOrPair = false;
    int namedClasses = 0;
    bool isLast = false;
    bool isFirst = false;
    int fewness = 0;

    auto rank() const { return std::tuple(endsRowAsNamesOrPair, namedClasses, isLast, isFirst, fewness); }
};

struct LabelCandidate {
    int column = 0;
    int likeness = 0;  ///< Of its name
    Evidence evidence = Evidence::None;
    double lift = 0;
    Custom custom;

    auto rank() const {
        return std::tuple(likeness == declaredAsLabel, evidence, likeness, lift, custom.rank());
    }
};

int likenessOf(const Table& table, int index, bool holdsClasses) {
    const Column& column = table.columns[index];
    if (column.declared.role == Declaration::Role::Label) {
        return declaredAsLabel;
    }
    const bool isCoordinate = index > 0 && index + 1 < table.width() &&
                              lowerCase(table.columns[index - 1].heading + column.heading) == "xy";
    const int likeness = isCoordinate || namesPrediction(column.heading) ? 0 : labelLikeness(column.heading);
    if (table.layout.isArff && index + 1 == table.width() &&
        column.declared.type == Declaration::Type::Category) {
        return std::max(likeness, 2);  // Weka's custom
    }
    return likeness > namedSurely && !holdsClasses ? 0 : likeness;
}

bool hasOtherJob(const Table& table, int index, int likeness) {
    const Column& column = table.columns[index];
    return marksSplit(table, index) || column.declared.role == Declaration::Role::Ignored ||
           (column.isNumeric() && !whyOnlyId(table, index).empty() && likeness == 0);
}

std::vector<LabelCandidate> labelCandidates(const Table& table, const std::vector<int>& taken) {
    // A column that says the same in every row does not push another from the end of the table.
    const auto varies = [](const Column& column) {
        return !column.hasFewLevels() || column.levels.size() > 1;
    };
    const auto first = std::ranges::find_if(table.columns, varies) - table.columns.begin();
    const auto end =
        table.columns.rend() - std::find_if(table.columns.rbegin(), table.columns.rend(), varies);
    std::vector<LabelCandidate> candidates;
    for (int i = 0; i < table.width(); ++i) {
        const Column& column = table.columns[i];
        const auto classes = static_cast<int>(ColumnClasses(column).names.size());
        const bool holdsClasses = classes >= 2 && classes <= limits::classes && column.isWhole;
        const int likeness = likenessOf(table, i, holdsClasses);
        const bool isText = !column.isNumeric();
        const bool isLast = i + 1 == end;
        const bool repeats = 3 * classes <= 2 * table.rowCount() || (isLast && isText);
        const bool isFilled = 2 * std::ranges::count(column.codes, Column::noLevel) <= table.rowCount();
        // One that is named as the label is taken whatever it holds, so that its fault is reported.
        if (likeness >= namedSurely ||
            (holdsClasses && repeats && isFilled && std::ranges::count(taken, i) == 0 &&
             !hasOtherJob(table, i, likeness))) {
            candidates.push_back({.column = i,
                                  .likeness = likeness,
                                  .custom = {.endsRowAsNamesOrPair = isLast && (isText || classes == 2),
                                             .namedClasses = isText ? classes : 0,
                                             .isLast = isLast,
                                             .isFirst = i == first,
                                             .fewness = -classes}});
        }
    }
    return candidates;
}

/// Of the columns whose levels a model's outputs are for, the label is the one that the outputs predict but
/// do not decide.
void weighOutputs(const Table& table, std::vector<LabelCandidate>& candidates) {
    constexpr double chanceLift = 0.02;
    const OutputFinder finder(table);
    std::vector<OutputsMatch> matches;
    for (const LabelCandidate& candidate : candidates) {
        matches.push_back(finder.matchFor(candidate.column));
    }
    // Shares in an ordinary table may be named after a column's levels too, but come without a model's
    // decisions.
    const bool hasSureName = std::ranges::any_of(
        candidates, [](const LabelCandidate& each) { return each.likeness >= namedSurely; });
    for (std::size_t i = 0; i < matches.size(); ++i) {
        const OutputsMatch& match = matches[i];
        const Column& column = table.columns[candidates[i].column];
        const bool hasRival = std::ranges::any_of(matches, [&](const OutputsMatch& other) {
            return &other != &match && other.outputs.columns == match.outputs.columns &&
                   other.lift > chanceLift && !other.isDecision;
        });
        const bool isScored = std::ranges::any_of(
            matches, [&](const OutputsMatch& other) { return other.outputs.predicted == column.name; });
        const bool hasDecisions =
            !match.outputs.predicted.empty() ||
            (match.lift > chanceLift && std::ranges::any_of(matches, [&](const OutputsMatch& other) {
                 return &other != &match && other.outputs.columns == match.outputs.columns &&
                        other.isDecision;
             }));
        if (isScored ||
            (!match.outputs.empty() && (namesPrediction(column.heading) || (match.isDecision && hasRival)))) {
            candidates[i].evidence = Evidence::IsTheDecision;
        } else if (match.isNamed && (hasDecisions || (!hasSureName && match.lift > chanceLift))) {
            candidates[i].evidence = Evidence::IsPredicted;
        }
        candidates[i].lift = match.lift > chanceLift ? match.lift : 0;
    }
}

/// Throws if the column is one of several neighbours of which exactly one is 1 in each row, and the others 0.
void refuseOneHot(const Table& table, int label) {
    constexpr int fewestRows = 16;  // In fewer it happens by chance.
    const auto isBit = [&table](int index) {
        return index >= 0 && index < table.width() &&
               std::ranges::all_of(table.columns[index].numbers, [](double x) { return x == 0 || x == 1; }) &&
               table.columns[index].numberCount == table.rowCount();
    };
    for (int first = label; table.rowCount() >= fewestRows && isBit(first); --first) {
        Array sums = Array::Zero(table.rowCount());
        for (int last = first; isBit(last) && (sums <= 1).all(); ++last) {
            sums += toPoints(table.columns[last].numbers).transpose().array();
            if (last >= label && last > first + 1 && (sums == 1).all()) {
                throw InputError(
                    fmt::format("the columns from {} to {} look like one-hot labels, with a column for each "
                                "class. Put the class "
                                "into one column, or choose the label column",
                                inQuotes(table.columns[first].name), inQuotes(table.columns[last].name)));
            }
        }
    }
}

bool isClose(const LabelCandidate& best, const LabelCandidate& other) {
    return best.likeness < declaredAsLabel && best.evidence == other.evidence &&
           (best.likeness < 2 || other.likeness >= 2);
}

}  // namespace

int guessLabel(const Table& table, const std::vector<int>& taken, std::vector<std::string>& notes) {
    std::vector<LabelCandidate> candidates = labelCandidates(table, taken);
    if (candidates.empty()) {
        throw InputError(table.width() == 1 ? "it has only one column, but needs a label and at least one "
                                              "input. If it has more, set the separator"
                                            : fmt::format("no column looks like a label, with 2 to {} values "
                                                          "that each recur. Choose the label column",
                                                          limits::classes));
    }
    weighOutputs(table, candidates);
    std::ranges::stable_sort(candidates, std::greater(), &LabelCandidate::rank);
    if (candidates.front().likeness < declaredAsLabel) {
        refuseOneHot(table, candidates.front().column);
    }
    std::vector<std::string> others;
    for (const LabelCandidate& other : candidates) {
        if (&other != candidates.data() && isClose(candidates.front(), other)) {
            others.push_back(inQuotes(table.columns[other.column].name));
        }
    }
    if (!others.empty()) {
        notes.push_back("The label is a guess: it could also be " + joined(others) + ".");
    }
    return candidates.front().column;
}

}  // namespace plab
