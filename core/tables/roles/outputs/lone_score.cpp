#include <algorithm>

#include "core/base/text.h"
#include "core/tables/parsing/cells.h"
#include "core/tables/roles/column_roles.h"
#include "core/tables/roles/output_signs.h"
#include "core/tables/roles/outputs/recognisers.h"
#include "core/tables/row_gathering.h"

namespace plab {
namespace {

/// With more than two classes, explains that a column of probabilities beside a predicted class is too
/// little.
std::string doubtOfConfidence(const OutputCandidates& candidates, int label) {
    const std::vector<int> others = sameLevelsAs(candidates, label);
    const auto confidence = std::ranges::find_if(
        candidates.numbers, [&](int i) { return areProbabilities(sampleOf(candidates.table, {i})); });
    if (others.empty() || !namesPrediction(candidates.table.columns[others.front()].heading) ||
        confidence == candidates.numbers.end()) {
        return {};
    }
    return inQuotes(candidates.table.columns[*confidence].name) +
           " seems to be the probability of the predicted class alone. With more than two classes one such "
           "confidence is "
           "too little, and a model is checked only from a column for each.";
}

}  // namespace

std::vector<int> sameLevelsAs(const OutputCandidates& candidates, int label) {
    const std::vector<std::string> labels = ColumnClasses(candidates.table.columns[label]).names;
    const auto isLabel = [&labels](const std::string& level) {
        return placeOfName(level, labels).has_value();
    };
    std::vector<int> found;
    for (int i = candidates.table.width() - 1; i >= 0; --i) {
        const Column& column = candidates.table.columns[i];
        if (i != label && !column.levels.empty() && std::ranges::all_of(column.levels, isLabel)) {
            found.push_back(i);
        }
    }
    std::ranges::stable_partition(
        found, [&](int i) { return namesPrediction(candidates.table.columns[i].heading); });
    return found;
}

void addLoneScore(const OutputCandidates& candidates, OutputsMatch& match, int label) {
    const auto score = std::ranges::find_if(candidates.numbers, [&](int i) {
        const std::string& heading = candidates.table.columns[i].heading;
        const bool isChosen = !candidates.given.empty() &&
                              (candidates.numbers.size() == 1 || !candidates.table.columns[i].isWhole);
        return isChosen || namesLogits(heading) ||
               (std::ranges::any_of(split(plainWords(nameInWords(heading)), ' '), isWordOfProbability) &&
                areProbabilities(sampleOf(candidates.table, {i})));
    });
    const std::vector<std::string> labels = ColumnClasses(candidates.table.columns[label]).names;
    if (labels.size() > 2) {
        match.doubt = doubtOfConfidence(candidates, label);
        return;
    }
    if (score == candidates.numbers.end()) {
        return;
    }
    const std::string& name = candidates.table.columns[*score].name;
    Matrix values = sampleOf(candidates.table, {*score});
    const OutputScale scale = scaleOfColumns(candidates.table, {*score});
    const bool isLogit = scale == OutputScale::Logit;
    if (scale == OutputScale::Percent) {
        values /= 100;
    }
    Matrix outputs(2, values.cols());
    outputs << (isLogit ? 0 : 1) - values.array(), values;

    // The probability of the predicted class is over a half whichever that is, and so is no sign of it.
    const bool isNeverLow = !isLogit && 10 * (values.array() < 0.5).count() <= values.size();
    for (const int other : sameLevelsAs(candidates, label)) {
        const bool isNamedSo = namesPrediction(candidates.table.columns[other].heading);
        if (isNeverLow && (isNamedSo || other + 1 == *score) &&
            !areDecidedBy(outputs, sampledClasses(candidates.table, other, labels))) {
            match.outputs = {{{labels[1], name}}, candidates.table.columns[other].name, scale};
            match.isNamed = true;
            match.lift = 1;
            return;
        }
    }
    measureMatch(
        candidates, match,
        {{labels[liftOf(outputs, sampledClasses(candidates.table, label, labels)) >= 0 ? 1 : 0], *score}},
        label);
    match.isDecision = match.isDecision && !sameLevelsAs(candidates, label).empty();
}

}  // namespace plab
