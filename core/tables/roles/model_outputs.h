#pragma once

#include <map>
#include <string>
#include <vector>

#include "core/tables/parsing/table.h"
#include "core/tables/roles/output_scale.h"

namespace plab {

/// The columns of a table that hold one model's outputs.
struct ModelOutputs {
    /// By label. One class may lack its own, and a label may have no rows.
    std::map<std::string, std::string> columns;
    /// If not empty, the column of the predicted class, whose probability the one other column holds.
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
    explicit OutputFinder(const Table& table, std::vector<int> given = {});

    /// If this column were the label.
    OutputsMatch matchFor(int label) const;
    /// Finds the columns of these classes in a table that has no label. They are named after the classes, or
    /// else numbered in their order.
    OutputsMatch matchFor(const std::vector<std::string>& classes) const;

private:
    using Assigned = std::map<std::string, int>;  ///< The column of each label

    struct Affixes;
    using Spelling = std::string (*)(const std::string&);

    const Assigned& namedAfter(const std::vector<std::string>& labels) const;
    std::map<Affixes, Assigned> groupsFor(const std::vector<std::string>& labels, Spelling spelt) const;
    Assigned asOutputs(const Affixes& affixes, const Assigned& named, std::size_t classes) const;
    bool isRunOfOutputs(const std::vector<int>& run) const;
    Assigned inARun(int label) const;
    Assigned numberedInOrder(const std::vector<std::string>& classes) const;
    bool isPlainlyNamed(const std::string& label, int column) const;
    std::string doubtOfConfidence(int label) const;
    void addLoneScore(OutputsMatch& match, int label) const;
    std::vector<int> sameLevelsAs(int label) const;
    void judge(OutputsMatch& match, const Assigned& assigned, int label) const;

    const Table& table_;
    std::vector<int> numbers_;           ///< The columns that could be outputs
    std::vector<std::string> headings_;  ///< Of those, in plain words
    std::vector<int> given_;
    // A wide table has many columns of the same levels.
    mutable std::map<std::vector<std::string>, Assigned> named_;
    mutable std::map<std::vector<int>, bool> runs_;
};

}  // namespace plab
