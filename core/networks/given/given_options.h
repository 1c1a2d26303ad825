#pragma once

#include "core/base/errors.h"
#include "core/base/setting.h"
#include "core/networks/family.h"

#include <map>

namespace plab {

/// §4.5: the outputs of a model that was made elsewhere, in columns of the table.
struct GivenOptions {
    std::map<std::string, std::string> columns;  ///< By class. One class may lack its own, and gets the rest.
    std::vector<std::optional<int>> places;      ///< In a spec only: each class's column among the inputs

    bool operator==(const GivenOptions&) const = default;

    static constexpr FamilyName name{"given", "Given", "A model's own probabilities, from the table"};

    /// Turns the names into places.
    void placeIn(const std::vector<std::string>& classes, const std::vector<std::string>& inputs);
    std::unique_ptr<Trainer> makeTrainer(const TrainingSetPtr& data, Seed seed) const;
    void checkForSets(const std::string& prefix) const {
        throw InputError(prefix + "kind", "\"given\"", "another kind while outputs are sets of classes");
    }

    static Settings<GivenOptions> settings() { return {}; }
};

}  // namespace plab
