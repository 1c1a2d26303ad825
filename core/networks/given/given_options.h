#pragma once

#include "core/base/errors.h"
#include "core/base/setting.h"
#include "core/networks/family.h"
#include "core/problem/component.h"
#include "core/problem/labelled_rows.h"
#include "core/tables/roles/output_scale.h"

#include <map>

namespace plab {

/// Ties a file of outputs to the training set that its model saw. Without `trainingSet`, it is not yet tied
/// to any.
struct FileStamp {
    std::string trainingSet;  ///< The checksum of that set's settings
    std::string contents;     ///< The checksum of the file; empty if it was not there

    bool operator==(const FileStamp&) const = default;
};

/// §4.5: the outputs of a model that was made elsewhere, in columns of the table, or in a file of the points
/// that a known problem is scored at.
struct GivenOptions {
    std::map<std::string, std::string> columns;  ///< By class. One class may lack its own, and gets the rest.
    /// With two classes, this may name the column of the predicted class, whose probability the one other
    /// column holds.
    std::string predicted;
    OutputScale scale = OutputScale::Probability;

    std::string file;  ///< A whole path; empty with a table
    FileStamp stamp;

    // The rest is filled in only in a spec.
    std::vector<std::string> classes;
    bool lacksTrainingPriors = false;  ///< The decisions need the proportions that it was trained with

    // These are for a file.
    bool isOutOfDate = false;  ///< Its stamp is of another training set
    bool isOfRepeat = false;   ///< Nothing is then drawn of a file that is out of date, so it is not read
    KnownProblem problem;
    std::vector<double> priors;
    std::string fileState;  ///< Changes when the file does

    // These are for a table.
    std::vector<std::optional<int>> places;  ///< Each class's column among the inputs
    std::optional<int> predictedPlace;
    std::optional<double> predictedAsOwner;  ///< Its value where it names the class that has the column

    bool operator==(const GivenOptions&) const = default;

    static constexpr FamilyName name{"given", "Given", "Your own model's probabilities, from a file", false,
                                     FamilyGroup::Own};

    /// Finds the places of its columns.
    void placeIn(const std::vector<std::string>& labels, const std::vector<InputColumn>& inputs);
    std::unique_ptr<Trainer> makeTrainer(const TrainingSetPtr& data, Seed seed) const;
    void renameClass(const std::string& from, const std::optional<std::string>& to) {
        if (const auto column = columns.extract(from); column && to) {
            columns[*to] = column.mapped();
        }
    }
    void checkForSets(const std::string& prefix) const {
        throw InputError(prefix + "kind", "\"given\"", "another kind while outputs are sets of classes");
    }

    static Settings<GivenOptions> settings() {
        return {bindSetting(
            &GivenOptions::scale,
            {.key = "scale",
             .label = "Scale",
             .help = "Logits become probabilities by the softmax. A class without a column "
                     "then has a logit of 0.",
             .choices = {{"probability", "Probabilities"}, {"logit", "Logits"}, {"percent", "Percentages"}},
             .prominent = true})};
    }
};

}  // namespace plab
