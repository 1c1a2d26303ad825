#include "core/tables/roles/model_outputs.h"

#include <algorithm>
#include <numeric>
#include <set>

#include "core/base/text.h"
#include "core/tables/parsing/cells.h"
#include "core/tables/roles/column_roles.h"
#include "core/tables/roles/output_signs.h"
#include "core/tables/row_gathering.h"

namespace plab {
namespace {

/// In lower case, with a space for each mark that tools put between words.
std::string plainWords(const std::string& text) {
    std::string plain;
    for (const char letter : lowerCase(text)) {
        const bool isBreak = std::string_view(" _.()[]=:'").find(letter) != std::string_view::npos;
        if (!isBreak) {
            plain += letter;
        } else if (!plain.ends_with(' ')) {
            plain += ' ';
        }
    }
    return std::string(trimmed(plain));
}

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
std::vector<std::string> confusedBy(std::string (*spelt)(const std::string&),
                                    const std::vector<std::string>& labels) {
    std::map<std::string, std::string> firstOf;
    for (const std::string& label : labels) {
        if (const auto [first, isNew] = firstOf.emplace(spelt(label), label); !isNew) {
            return {first->second, label};
        }
    }
    return {};
}

}  // namespace

/// What stands before and after a label in the name of its column, as "p " and "" in p_yes.
struct OutputFinder::Affixes {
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

namespace {

bool namesLogits(const std::string& heading) {
    const std::string words = plainWords(heading);
    return words.find("logit") != std::string::npos || words.find("log odds") != std::string::npos;
}

std::vector<int> columnsOf(const std::map<std::string, int>& assigned) {
    std::vector<int> columns;
    for (const auto& [label, column] : assigned) {
        columns.push_back(column);
    }
    return columns;
}

/// The softmax of logarithms of probabilities gives these back, so they serve as logits.
bool holdLogits(const Table& table, const std::vector<int>& columns) {
    return namesLogits(table.columns[columns.front()].heading) ||
           (columns.size() > 1 && sumToOne(sampleOf(table, columns).array().exp()));
}

OutputScale scaleOfColumns(const Table& table, const std::vector<int>& columns) {
    return namesLogits(table.columns[columns.front()].heading) ? OutputScale::Logit
                                                               : scaleOf(sampleOf(table, columns));
}

/// Weka writes a class's place before its name, as in 2:yes.
std::optional<std::size_t> placeWrittenIn(const std::string& label) {
    const std::optional<double> place = parseNumber(label.substr(0, label.find(':')));
    return label.find(':') != std::string::npos && place >= 1 && place < 1000
               ? std::optional(static_cast<std::size_t>(*place) - 1)
               : std::nullopt;
}

}  // namespace

std::vector<std::string> ModelOutputs::names() const {
    std::vector<std::string> all;
    for (const auto& [label, column] : columns) {
        all.push_back(column);
    }
    all.insert(all.end(), predicted.empty() ? 0 : 1, predicted);
    return all;
}

OutputFinder::OutputFinder(const Table& table, std::vector<int> given)
    : table_(table), given_(std::move(given)) {
    for (int i = 0; i < table.width(); ++i) {
        const Column& column = table.columns[i];
        // A tree's probabilities may all be 0 or 1. So may any input's, but those are not named after a
        // class.
        const auto isLevel = [&column](const Column& other) {
            return !other.isNumeric() && std::ranges::count(other.levels, column.heading) > 0;
        };
        const bool isFit = given_.empty()
                               ? !column.isWhole || std::ranges::count_if(table.columns, isLevel) > 1
                               : std::ranges::count(given_, i) > 0;
        if (isFit && column.isNumeric()) {
            numbers_.push_back(i);
            headings_.push_back(plainWords(column.heading));
        }
    }
}

std::map<OutputFinder::Affixes, OutputFinder::Assigned> OutputFinder::groupsFor(
    const std::vector<std::string>& labels, Spelling spelt) const {
    std::vector<std::string> headings;
    for (const int column : numbers_) {
        headings.push_back(spelt(table_.columns[column].heading));
    }
    std::map<Affixes, Assigned> groups;
    for (const std::string& label : labels) {
        const std::string own = spelt(parseNumber(label) ? exactText(*parseNumber(label)) : label);
        for (const std::string& spelling : {own, spelt(label)}) {
            for (std::size_t i = 0; i < headings.size() && !spelling.empty(); ++i) {
                const std::string& heading = headings[i];
                for (std::size_t at = heading.find(spelling); at != std::string::npos;
                     at = heading.find(spelling, at + 1)) {
                    groups[{heading.substr(0, at), heading.substr(at + spelling.size())}].try_emplace(
                        label, numbers_[i]);
                }
            }
        }
    }
    return groups;
}

/// With the columns of any classes that have no rows. Empty if they are no outputs for these classes.
OutputFinder::Assigned OutputFinder::asOutputs(const Affixes& affixes, const Assigned& named,
                                               std::size_t classes) const {
    const std::vector<int> columns = columnsOf(named);
    if (named.size() + 1 < classes || std::set(columns.begin(), columns.end()).size() < columns.size()) {
        return {};
    }
    const bool areLogits = holdLogits(table_, columns);
    const Matrix values = sampleOf(table_, columns);
    if (!areLogits && !areProbabilities(values) && given_.empty()) {
        return {};
    }
    if (named.size() > 1 && sumToOne(values)) {
        return named;
    }
    Assigned whole = named;
    for (std::size_t i = 0; i < headings_.size(); ++i) {
        if (affixes.surround(headings_[i]) && std::ranges::count(columns, numbers_[i]) == 0 &&
            areProbabilities(sampleOf(table_, {numbers_[i]})) != areLogits) {
            whole.try_emplace(affixes.labelWithin(table_.columns[numbers_[i]]), numbers_[i]);
        }
    }
    if (whole.size() > named.size() && isRunOfOutputs(columnsOf(whole))) {
        // With a class left over too, the columns are numbered from 0 and the labels from 1, or the like.
        return named.size() == classes ? whole : Assigned();
    }
    return areLogits || affixes.nameProbabilities() || !given_.empty() ? named : Assigned();
}

const OutputFinder::Assigned& OutputFinder::namedAfter(const std::vector<std::string>& labels) const {
    const auto [entry, isNew] = named_.try_emplace(labels);
    Assigned& best = entry->second;
    if (!isNew) {
        return best;
    }
    // The usual spelling comes first. The others serve labels that it confuses, and names that R has changed.
    const bool needsTyping = !confusedBy(plainWords, labels).empty();
    for (const Spelling spelt : {needsTyping ? asTyped : plainWords, withoutSigns}) {
        if (best.size() >= labels.size() || !confusedBy(spelt, labels).empty()) {
            break;
        }
        for (const auto& [affixes, named] : groupsFor(labels, spelt)) {
            const Assigned found = asOutputs(affixes, named, labels.size());
            if (found.size() > best.size() ||
                (found.size() == best.size() && columnsOf(found) < columnsOf(best))) {
                best = found;
            }
        }
    }
    return best;
}

bool OutputFinder::isRunOfOutputs(const std::vector<int>& run) const {
    const auto [entry, isNew] = runs_.try_emplace(run);
    if (isNew) {
        const Matrix values = sampleOf(table_, run);
        entry->second = (areProbabilities(values) && sumToOne(values)) || holdLogits(table_, run);
    }
    return entry->second;
}

/// Neighbouring columns that sum to one, in the order of the classes.
OutputFinder::Assigned OutputFinder::inARun(int label) const {
    std::vector<std::string> labels = ColumnClasses(table_.columns[label]).names;
    const bool arePlaced =
        std::ranges::all_of(labels, [](const std::string& name) { return placeWrittenIn(name).has_value(); });
    for (auto first = numbers_.begin(); numbers_.end() - first >= std::ssize(labels); ++first) {
        auto last = first + std::ssize(labels);
        while (arePlaced && last != numbers_.end() && table_.columns[*last].heading.empty()) {
            ++last;
        }
        const std::vector<int> run(first, last);
        if (run.back() - run.front() >= std::ssize(run) || !isRunOfOutputs(run)) {
            continue;
        }
        std::vector<std::string> owners(run.size());
        for (std::size_t c = 0; c < labels.size(); ++c) {
            owners[std::min(arePlaced ? *placeWrittenIn(labels[c]) : c, run.size() - 1)] = labels[c];
        }
        Assigned assigned;
        for (std::size_t c = 0; c < run.size(); ++c) {
            assigned[owners[c].empty() ? std::to_string(c + 1) + ":" : owners[c]] = run[c];
        }
        if (liftOf(sampleOf(table_, run), sampledClasses(table_, label, owners)) > 0) {
            return assigned;
        }
    }
    return {};
}

/// Finds as many columns as classes whose headings only count from 0 or 1, such as V1 and V2.
OutputFinder::Assigned OutputFinder::numberedInOrder(const std::vector<std::string>& classes) const {
    for (const std::string& first : headings_) {
        if (!first.ends_with('0') && !first.ends_with('1')) {
            continue;
        }
        const auto columnAt = [&](std::size_t place) {
            return std::ranges::find(
                headings_, first.substr(0, first.size() - 1) + std::to_string(place + (first.back() - '0')));
        };
        Assigned assigned;
        while (assigned.size() < classes.size() && columnAt(assigned.size()) != headings_.end()) {
            const std::size_t place = assigned.size();
            assigned[classes[place]] = numbers_[columnAt(place) - headings_.begin()];
        }
        if (assigned.size() == classes.size()) {
            return columnAt(classes.size()) == headings_.end() ? assigned : Assigned();
        }
    }
    return {};
}

/// Tells whether the heading is more than a word that happens to hold the label's letters. R puts an X before
/// a digit.
bool OutputFinder::isPlainlyNamed(const std::string& label, int column) const {
    return std::ranges::any_of(groupsFor({label}, withoutSigns), [&](const auto& group) {
        const Affixes& affixes = group.first;
        return group.second.at(label) == column &&
               (affixes.nameProbabilities() || affixes.words() == std::vector<std::string>{"x"} ||
                namesLogits(affixes.before + affixes.after));
    });
}

/// The other columns whose levels are all among the label's: first those named as predictions, then the last.
std::vector<int> OutputFinder::sameLevelsAs(int label) const {
    const std::vector<std::string> labels = ColumnClasses(table_.columns[label]).names;
    const auto isLabel = [&labels](const std::string& level) {
        return placeOfName(level, labels).has_value();
    };
    std::vector<int> found;
    for (int i = table_.width() - 1; i >= 0; --i) {
        const Column& column = table_.columns[i];
        if (i != label && !column.levels.empty() && std::ranges::all_of(column.levels, isLabel)) {
            found.push_back(i);
        }
    }
    std::ranges::stable_partition(found,
                                  [this](int i) { return namesPrediction(table_.columns[i].heading); });
    return found;
}

/// With more than two classes, explains that a column of probabilities beside a predicted class is too
/// little.
std::string OutputFinder::doubtOfConfidence(int label) const {
    const std::vector<int> others = sameLevelsAs(label);
    const auto confidence =
        std::ranges::find_if(numbers_, [this](int i) { return areProbabilities(sampleOf(table_, {i})); });
    if (others.empty() || !namesPrediction(table_.columns[others.front()].heading) ||
        confidence == numbers_.end()) {
        return {};
    }
    return inQuotes(table_.columns[*confidence].name) +
           " seems to be the probability of the predicted class alone. With more than two classes one such "
           "confidence is "
           "too little, and a model is checked only from a column for each.";
}

/// One column that is named as a probability, but not after a class.
void OutputFinder::addLoneScore(OutputsMatch& match, int label) const {
    const auto score = std::ranges::find_if(numbers_, [this](int i) {
        const std::string& heading = table_.columns[i].heading;
        const bool isChosen = !given_.empty() && (numbers_.size() == 1 || !table_.columns[i].isWhole);
        return isChosen || namesLogits(heading) ||
               (std::ranges::any_of(split(plainWords(nameInWords(heading)), ' '), isWordOfProbability) &&
                areProbabilities(sampleOf(table_, {i})));
    });
    const std::vector<std::string> labels = ColumnClasses(table_.columns[label]).names;
    if (labels.size() > 2) {
        match.doubt = doubtOfConfidence(label);
        return;
    }
    if (score == numbers_.end()) {
        return;
    }
    const std::string& name = table_.columns[*score].name;
    Matrix values = sampleOf(table_, {*score});
    const OutputScale scale = scaleOfColumns(table_, {*score});
    const bool isLogit = scale == OutputScale::Logit;
    if (scale == OutputScale::Percent) {
        values /= 100;
    }
    Matrix outputs(2, values.cols());
    outputs << (isLogit ? 0 : 1) - values.array(), values;

    // The probability of the predicted class is over a half whichever that is, and so is no sign of it.
    const bool isNeverLow = !isLogit && 10 * (values.array() < 0.5).count() <= values.size();
    for (const int other : sameLevelsAs(label)) {
        const bool isNamedSo = namesPrediction(table_.columns[other].heading);
        if (isNeverLow && (isNamedSo || other + 1 == *score) &&
            !areDecidedBy(outputs, sampledClasses(table_, other, labels))) {
            match.outputs = {{{labels[1], name}}, table_.columns[other].name, scale};
            match.isNamed = true;
            match.lift = 1;
            return;
        }
    }
    judge(match, {{labels[liftOf(outputs, sampledClasses(table_, label, labels)) >= 0 ? 1 : 0], *score}},
          label);
    match.isDecision = match.isDecision && !sameLevelsAs(label).empty();
}

void OutputFinder::judge(OutputsMatch& match, const Assigned& assigned, int label) const {
    std::vector<std::string> labels;
    for (const auto& [owner, column] : assigned) {
        labels.push_back(owner);
        match.outputs.columns[owner] = table_.columns[column].name;
    }
    Matrix outputs = sampleOf(table_, columnsOf(assigned));
    match.outputs.scale = scaleOfColumns(table_, columnsOf(assigned));
    if (match.outputs.scale == OutputScale::Percent) {
        outputs /= 100;
    }
    for (const std::string& owner : ColumnClasses(table_.columns[label]).names) {
        if (!assigned.contains(owner)) {
            const Matrix rest = match.outputs.scale == OutputScale::Logit
                                    ? Matrix::Zero(1, outputs.cols())
                                    : Matrix(1 - outputs.colwise().sum().array());
            outputs.conservativeResize(outputs.rows() + 1, Eigen::NoChange);
            outputs.bottomRows(1) = rest;
            labels.push_back(owner);
        }
    }
    const std::vector<int> classes = sampledClasses(table_, label, labels);
    match.isDecision = areDecidedBy(outputs, classes);
    match.lift = liftOf(outputs, classes);
}

OutputsMatch OutputFinder::matchFor(int label) const {
    const std::vector<std::string> labels = ColumnClasses(table_.columns[label]).names;
    OutputsMatch match;
    if (labels.size() < 2) {
        return match;
    }
    Assigned assigned = namedAfter(labels);
    match.isNamed = !assigned.empty() && table_.hasHeader();
    assigned = assigned.empty() ? inARun(label) : assigned;
    if (assigned.empty() && !given_.empty() && numbers_.size() > 1 && given_.size() == numbers_.size() &&
        sameLevelsAs(label).empty()) {
        // The user's own choice, in the order of the classes. The first class may be left out.
        for (std::size_t i = 0; i < numbers_.size() && labels.size() - numbers_.size() <= 1; ++i) {
            assigned[labels[labels.size() - numbers_.size() + i]] = numbers_[i];
        }
    }
    if (assigned.empty()) {
        addLoneScore(match, label);
    } else {
        judge(match, assigned, label);
    }
    return match;
}

OutputsMatch OutputFinder::matchFor(const std::vector<std::string>& classes) const {
    Assigned assigned = namedAfter(classes);
    if (assigned.size() == 1 && !isPlainlyNamed(assigned.begin()->first, assigned.begin()->second)) {
        assigned.clear();
    }
    OutputsMatch match{.isNamed = !assigned.empty()};
    const std::vector<std::string> alike = confusedBy(withoutSigns, classes);
    const auto isMangled = [&](int column) {
        const std::string& heading = table_.columns[column].heading;
        const bool isTaken = std::ranges::count(columnsOf(assigned), column) > 0;
        return !isTaken && heading.find('.') != std::string::npos &&
               withoutSigns(heading).find(withoutSigns(alike[0])) != std::string::npos;
    };
    if (assigned.size() < classes.size() && !alike.empty() && std::ranges::any_of(numbers_, isMangled)) {
        return {.doubt = "the headings are ambiguous, since without their signs " + inQuotes(alike[0]) +
                         " and " + inQuotes(alike[1]) +
                         " are the same. In R, keep the names with check.names = FALSE"};
    }
    for (const auto& [label, column] : assigned.empty() ? numberedInOrder(classes) : assigned) {
        match.outputs.columns[label] = table_.columns[column].name;
    }
    return match;
}

}  // namespace plab
