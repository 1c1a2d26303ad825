#pragma once

#include "core/base/errors.h"
#include "core/base/setting.h"
#include "core/networks/family.h"
#include "core/problem/component.h"
#include "core/problem/labelled_rows.h"

#include <map>

namespace plab {

enum class GivenScale : std::uint8_t { Probability, Logit };

/// §4.5: the outputs of a model that was made elsewhere, in columns of the table, or in a file of the points
/// that a known problem is scored at.
struct GivenOptions {
    std::map<std::string, std::string> columns;  ///< By class. One class may lack its own, and gets the rest.
    /// With two classes: if not empty, the column of the predicted class, whose probability the one other
    /// holds.
    std::string predicted;
    GivenScale scale = GivenScale::Probability;

    std::string file;  ///< A whole path; empty with a table

    // In a spec, for a file:
    std::vector<std::string> headings;  ///< Of each class's column
    KnownProblem problem;
    std::vector<double> priors;
    std::string fileState;  ///< Changes when the file does

    // In a spec, in place of the names:
    std::vector<std::optional<int>> places;  ///< Each class's column among the inputs
    std::optional<int> predictedPlace;
    std::optional<double> predictedAsOwner;  ///< Its value where it names the class that has the column

    bool operator==(const GivenOptions&) const = default;

    static constexpr FamilyName name{"given", "Given", "Your own model's probabilities, from a file"};

    /// Turns the names into places.
    void placeIn(const std::vector<std::string>& classes, const std::vector<std::string>& labels,
                 const std::vector<InputColumn>& inputs);
    std::unique_ptr<Trainer> makeTrainer(const TrainingSetPtr& data, Seed seed) const;
    void checkForSets(const std::string& prefix) const {
        throw InputError(prefix + "kind", "\"given\"", "another kind while outputs are sets of classes");
    }

    static Settings<GivenOptions> settings() {
        return {bindSetting(&GivenOptions::scale,
                            {.key = "scale",
                             .label = "Scale",
                             .help = "Logits become probabilities by the softmax. A class without a column "
                                     "then has a logit of 0.",
                             .choices = {{"probability", "Probabilities"}, {"logit", "Logits"}},
                             .prominent = true})};
    }
};

}  // namespace plab
