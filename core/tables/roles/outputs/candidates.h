#pragma once

#include <map>

#include "core/tables/parsing/table.h"
#include "core/tables/roles/output_scale.h"

namespace plab {

/// The column of each label.
using ClassColumns = std::map<std::string, int>;

/// The columns of a table that could hold a model's outputs. The table must outlive it.
class OutputCandidates {
public:
    /// They are among the `chosen` columns, whatever their names and values, or else among all.
    OutputCandidates(const Table& whole, std::vector<int> chosen);

    /// Whether these columns together are probabilities that sum to one, or logits.
    bool areOutputs(const std::vector<int>& run) const;

    const Table& table;
    std::vector<int> given;
    std::vector<int> numbers;
    std::vector<std::string> headings;  ///< These are the headings of `numbers`, in plain words.

private:
    mutable std::map<std::vector<int>, bool> runs_;  ///< A wide table is asked about the same run many times.
};

/// Returns the text in lower case, with a space for each mark that tools put between words.
std::string plainWords(const std::string& text);
bool namesLogits(const std::string& heading);
std::vector<int> columnsOf(const ClassColumns& assigned);
bool holdLogits(const Table& table, const std::vector<int>& columns);
OutputScale scaleOfColumns(const Table& table, const std::vector<int>& columns);

}  // namespace plab
