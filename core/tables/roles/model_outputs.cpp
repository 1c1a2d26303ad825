#include "core/tables/roles/model_outputs.h"

#include "core/base/text.h"
#include "core/tables/parsing/cells.h"
#include "core/tables/roles/column_roles.h"
#include "core/tables/roles/output_signs.h"
#include "core/tables/roles/outputs/recognisers.h"

namespace plab {

std::vector<std::string> ModelOutputs::names() const {
    std::vector<std::string> all;
    for (const auto& [label, column] : columns) {
        all.push_back(column);
    }
    all.insert(all.end(), predicted.empty() ? 0 : 1, predicted);
    return all;
}

void measureMatch(const OutputCandidates& candidates, OutputsMatch& match, const ClassColumns& assigned,
                  int label) {
    std::vector<std::string> labels;
    for (const auto& [owner, column] : assigned) {
        labels.push_back(owner);
        match.outputs.columns[owner] = candidates.table.columns[column].name;
    }
    Matrix outputs = sampleOf(candidates.table, columnsOf(assigned));
    match.outputs.scale = scaleOfColumns(candidates.table, columnsOf(assigned));
    if (match.outputs.scale == OutputScale::Percent) {
        outputs /= 100;
    }
    for (const std::string& owner : ColumnClasses(candidates.table.columns[label]).names) {
        if (!assigned.contains(owner)) {
            const Matrix rest = match.outputs.scale == OutputScale::Logit
                                    ? Matrix::Zero(1, outputs.cols())
                                    : Matrix(1 - outputs.colwise().sum().array());
            outputs.conservativeResize(outputs.rows() + 1, Eigen::NoChange);
            outputs.bottomRows(1) = rest;
            labels.push_back(owner);
        }
    }
    const std::vector<int> classes = sampledClasses(candidates.table, label, labels);
    match.isDecision = areDecidedBy(outputs, classes);
    match.lift = liftOf(outputs, classes);
}

OutputsMatch OutputFinder::matchFor(int label) const {
    const std::vector<std::string> labels = ColumnClasses(candidates_.table.columns[label]).names;
    OutputsMatch match;
    if (labels.size() < 2) {
        return match;
    }
    if (!named_.contains(labels)) {
        named_[labels] = namedAfter(candidates_, labels);
    }
    ClassColumns assigned = named_[labels];
    match.isNamed = !assigned.empty() && candidates_.table.hasHeader();
    if (assigned.empty()) {
        assigned = inARun(candidates_, label);
    }
    const std::vector<int>& numbers = candidates_.numbers;
    if (assigned.empty() && numbers.size() > 1 && candidates_.given.size() == numbers.size() &&
        sameLevelsAs(candidates_, label).empty()) {
        // The user has chosen the columns, in the order of the classes. The first class may be left out.
        for (std::size_t i = 0; i < numbers.size() && labels.size() - numbers.size() <= 1; ++i) {
            assigned[labels[labels.size() - numbers.size() + i]] = numbers[i];
        }
    }
    if (assigned.empty()) {
        addLoneScore(candidates_, match, label);
    } else {
        measureMatch(candidates_, match, assigned, label);
    }
    return match;
}

OutputsMatch OutputFinder::matchFor(const std::vector<std::string>& classes) const {
    ClassColumns assigned = namedAfter(candidates_, classes);
    if (assigned.size() == 1 &&
        !isPlainlyNamed(candidates_, assigned.begin()->first, assigned.begin()->second)) {
        assigned.clear();
    }
    if (std::string doubt = doubtOfMangledNames(candidates_, classes, assigned); !doubt.empty()) {
        return {.doubt = std::move(doubt)};
    }
    OutputsMatch match{.isNamed = !assigned.empty()};
    if (assigned.empty()) {
        assigned = numberedInOrder(candidates_, classes);
    }
    for (const auto& [label, column] : assigned) {
        match.outputs.columns[label] = candidates_.table.columns[column].name;
    }
    return match;
}

}  // namespace plab
