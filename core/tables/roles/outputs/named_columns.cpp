#include <algorithm>
#include <set>

#include "core/base/text.h"
#include "core/tables/parsing/cells.h"
#include "core/tables/roles/column_roles.h"
#include "core/tables/roles/output_signs.h"
#include "core/tables/roles/outputs/recognisers.h"

namespace plab {
namespace {

using Spelling = std::string (*)(const std::string&);

/// Keeps the letter case and the marks, but drops the apostrophe that guards a name in a CSV file.
std::string asTyped(const std::string& text) {
    std::string typed = text;
    std::erase(typed, '\'');
    return typed;
}

/// Keeps only what R's `make.names` does, which puts a dot for every sign.
std::string withoutSigns(const std::string& text) {
    std::string plain = text;
    std::ranges::replace_if(
        plain, [](unsigned char letter) { return letter < 128 && std::isalnum(letter) == 0; }, ' ');
    return plainWords(plain);
}

/// Returns two labels that this spelling cannot tell apart, or nothing.
std::vector<std::string> confusedBy(Spelling spelt, const std::vector<std::string>& labels) {
    std::map<std::string, std::string> firstOf;
    for (const std::string& label : labels) {
        if (const auto [first, isNew] = firstOf.emplace(spelt(label), label); !isNew) {
            return {first->second, label};
        }
    }
    return {};
}

/// What stands before and after a label in the name of its column, as "p " and "" in p_yes.
struct Affixes {
    std::string before;
    std::string after;

    std::vector<std::string> words() const {
        std::vector<std::string> all = split(before + " " + after, ' ');
        std::erase(all, "");
        return all;
    }
    bool nameProbabilities() const {
        return std::ranges::all_of(words(), [](const std::string& word) {
            return isWordOfProbability(word) || word == "y" || word == "class";
        });
    }
    bool surround(const std::string& heading) const {
        return heading.size() > before.size() + after.size() && heading.starts_with(before) &&
               heading.ends_with(after);
    }

    /// The label that a column stands for, if the table has no row of it.
    std::string labelWithin(const Column& column) const {
        const std::string heading = plainWords(column.heading);
        const std::string plain =
            heading.substr(before.size(), heading.size() - before.size() - after.size());
        const std::size_t at = lowerCase(column.heading).rfind(plain);
        return at == std::string::npos ? plain : column.heading.substr(at, plain.size());
    }

    bool operator<(const Affixes& other) const {
        return std::tie(before, after) < std::tie(other.before, other.after);
    }
};

std::map<Affixes, ClassColumns> groupsFor(const OutputCandidates& candidates,
                                          const std::vector<std::string>& labels, Spelling spelt) {
    std::vector<std::string> headings;
    for (const int column : candidates.numbers) {
        headings.push_back(spelt(candidates.table.columns[column].heading));
    }
    std::map<Affixes, ClassColumns> groups;
    for (const std::string& label : labels) {
        const std::string own = spelt(parseNumber(label) ? exactText(*parseNumber(label)) : label);
        for (const std::string& spelling : {own, spelt(label)}) {
            for (std::size_t i = 0; i < headings.size() && !spelling.empty(); ++i) {
                const std::string& heading = headings[i];
                for (std::size_t at = heading.find(spelling); at != std::string::npos;
                     at = heading.find(spelling, at + 1)) {
                    groups[{heading.substr(0, at), heading.substr(at + spelling.size())}].try_emplace(
                        label, candidates.numbers[i]);
                }
            }
        }
    }
    return groups;
}

/// Returns the columns with those of any classes that have no rows, or nothing if they are no outputs for
/// these classes.
ClassColumns asOutputs(const OutputCandidates& candidates, const Affixes& affixes, const ClassColumns& named,
                       std::size_t classes) {
    const std::vector<int> columns = columnsOf(named);
    if (named.size() + 1 < classes || std::set(columns.begin(), columns.end()).size() < columns.size()) {
        return {};
    }
    const bool areLogits = holdLogits(candidates.table, columns);
    const Matrix values = sampleOf(candidates.table, columns);
    if (!areLogits && !areProbabilities(values) && candidates.given.empty()) {
        return {};
    }
    if (named.size() > 1 && sumToOne(values)) {
        return named;
    }
    ClassColumns whole = named;
    for (std::size_t i = 0; i < candidates.headings.size(); ++i) {
        if (affixes.surround(candidates.headings[i]) &&
            std::ranges::count(columns, candidates.numbers[i]) == 0 &&
            areProbabilities(sampleOf(candidates.table, {candidates.numbers[i]})) != areLogits) {
            whole.try_emplace(affixes.labelWithin(candidates.table.columns[candidates.numbers[i]]),
                              candidates.numbers[i]);
        }
    }
    if (whole.size() > named.size() && candidates.areOutputs(columnsOf(whole))) {
        // With a class left over too, the columns are numbered from 0 and the labels from 1, or the like.
        return named.size() == classes ? whole : ClassColumns();
    }
    return areLogits || affixes.nameProbabilities() || !candidates.given.empty() ? named : ClassColumns();
}

}  // namespace

ClassColumns namedAfter(const OutputCandidates& candidates, const std::vector<std::string>& labels) {
    ClassColumns best;
    // The usual spelling comes first. The others serve labels that it confuses, and names that R has changed.
    const bool needsTyping = !confusedBy(plainWords, labels).empty();
    for (const Spelling spelt : {needsTyping ? asTyped : plainWords, withoutSigns}) {
        if (best.size() >= labels.size() || !confusedBy(spelt, labels).empty()) {
            break;
        }
        for (const auto& [affixes, named] : groupsFor(candidates, labels, spelt)) {
            const ClassColumns found = asOutputs(candidates, affixes, named, labels.size());
            if (found.size() > best.size() ||
                (found.size() == best.size() && columnsOf(found) < columnsOf(best))) {
                best = found;
            }
        }
    }
    return best;
}

bool isPlainlyNamed(const OutputCandidates& candidates, const std::string& label, int column) {
    return std::ranges::any_of(groupsFor(candidates, {label}, withoutSigns), [&](const auto& group) {
        const Affixes& affixes = group.first;
        return group.second.at(label) == column &&
               (affixes.nameProbabilities() || affixes.words() == std::vector<std::string>{"x"} ||
                namesLogits(affixes.before + affixes.after));
    });
}

std::string doubtOfMangledNames(const OutputCandidates& candidates, const std::vector<std::string>& classes,
                                const ClassColumns& assigned) {
    const std::vector<std::string> alike = confusedBy(withoutSigns, classes);
    const auto isMangled = [&](int column) {
        const std::string& heading = candidates.table.columns[column].heading;
        const bool isTaken = std::ranges::count(columnsOf(assigned), column) > 0;
        return !isTaken && heading.find('.') != std::string::npos &&
               withoutSigns(heading).find(withoutSigns(alike[0])) != std::string::npos;
    };
    if (assigned.size() >= classes.size() || alike.empty() ||
        std::ranges::none_of(candidates.numbers, isMangled)) {
        return {};
    }
    return "the headings are ambiguous, since without their signs " + inQuotes(alike[0]) + " and " +
           inQuotes(alike[1]) + " are the same. In R, keep the names with check.names = FALSE";
}

}  // namespace plab
