#pragma once

#include <map>
#include <string>
#include <vector>

#include "core/tables/roles/outputs/candidates.h"

namespace plab {

/// The columns of a table that hold one model's outputs.
struct ModelOutputs {
    /// The columns go by label. One class may lack its own, and a label may have no rows.
    std::map<std::string, std::string> columns;
    /// This may name the column of the predicted class, whose probability the one other column holds.
    std::string predicted;
    OutputScale scale = OutputScale::Probability;

    bool empty() const { return columns.empty(); }
    /// Every column that is needed.
    std::vector<std::string> names() const;

    bool operator==(const ModelOutputs&) const = default;
};

/// How a column of classes stands to a model's outputs.
struct OutputsMatch {
    ModelOutputs outputs;
    bool isNamed = false;     ///< The outputs are named after its levels
    bool isDecision = false;  ///< It follows from the outputs, as the model's own decisions do
    double lift = 0;          ///< By how much an output is larger in the rows of its class than in all
    std::string doubt;        ///< Why columns that look like outputs are not offered
};

/// Finds a model's outputs by the structure of a table. The table must outlive it.
class OutputFinder {
public:
    /// Among the `given` columns, whatever their names and values, or else among all.
    explicit OutputFinder(const Table& table, std::vector<int> given = {})
        : candidates_(table, std::move(given)) {}

    /// Returns the outputs that the table would have if this column were the label.
    OutputsMatch matchFor(int label) const;
    /// Finds the columns of these classes in a table that has no label. They are named after the classes, or
    /// else numbered in their order.
    OutputsMatch matchFor(const std::vector<std::string>& classes) const;

private:
    OutputCandidates candidates_;
    /// A wide table has many columns of the same levels.
    mutable std::map<std::vector<std::string>, ClassColumns> named_;
};

}  // namespace plab
