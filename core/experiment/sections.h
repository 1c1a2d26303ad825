#pragma once

#include "core/experiment/experiment.h"

// The flat settings of an experiment, by the object of the document that holds them.
// Those of a network are in its Family.
namespace plab {

const Settings<Experiment>& rootSettings();
const Settings<Experiment>& trainingSettings();
/// The same for a form. A table's samples go no higher than the rows that there are, and at that end stay all
/// of them as the split changes.
Settings<Experiment> trainingSettingsFor(const Experiment& experiment);
const Settings<Experiment>& decisionSettings();
const Settings<Experiment>& drawsSettings();
const Settings<Experiment>& sweepSettings();
/// These are the settings of an experiment that has a table.
const Settings<TableSpec>& tableSettings();

/// What every class has beside its name, prior and likelihood; what every network has beside its family's
/// settings.
const Settings<ClassSpec>& classSettings();
const Settings<NetworkSpec>& networkSettings();

struct Section {
    std::string prefix;  ///< Such as "training."
    const Settings<Experiment>* settings;
    bool changesScores = true;
};

const std::vector<Section>& sections();

}  // namespace plab
