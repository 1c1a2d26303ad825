#include "core/tables/roles/outputs/candidates.h"

#include <algorithm>

#include "core/base/text.h"
#include "core/tables/roles/output_signs.h"

namespace plab {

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

bool namesLogits(const std::string& heading) {
    const std::string words = plainWords(heading);
    return words.find("logit") != std::string::npos || words.find("log odds") != std::string::npos;
}

std::vector<int> columnsOf(const ClassColumns& assigned) {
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

OutputCandidates::OutputCandidates(const Table& whole, std::vector<int> chosen)
    : table(whole), given(std::move(chosen)) {
    for (int i = 0; i < table.width(); ++i) {
        const Column& column = table.columns[i];
        // A tree's probabilities may all be 0 or 1. So may any input's, but those are not named after a
        // class.
        const auto isLevel = [&column](const Column& other) {
            return !other.isNumeric() && std::ranges::count(other.levels, column.heading) > 0;
        };
        const bool isFit = given.empty()
                               ? !column.isWhole || std::ranges::count_if(table.columns, isLevel) > 1
                               : std::ranges::count(given, i) > 0;
        if (isFit && column.isNumeric()) {
            numbers.push_back(i);
            headings.push_back(plainWords(column.heading));
        }
    }
}

bool OutputCandidates::areOutputs(const std::vector<int>& run) const {
    const auto [entry, isNew] = runs_.try_emplace(run);
    if (isNew) {
        const Matrix values = sampleOf(table, run);
        entry->second = (areProbabilities(values) && sumToOne(values)) || holdLogits(table, run);
    }
    return entry->second;
}

}  // namespace plab
