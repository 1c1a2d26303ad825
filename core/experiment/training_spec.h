#pragma once

#include "core/experiment/experiment.h"
#include "core/experiment/source/source.h"
#include "core/problem/data_spec.h"

namespace plab {

/// Exactly what decides one network's training. Only a spec that compares unequal retrains.
struct TrainingSpec {
    DataSpec data;
    NetworkOptions options;
    Seed weights;
    std::vector<int> inputs;            ///< Those seen; empty for all
    std::vector<TrainingSpec> members;  ///< Of a wrapper, whose options then hold no names
    std::optional<WorldSpec> heldOut;   ///< What a recalibrated network is fitted on
    bool operator==(const TrainingSpec&) const = default;
};

/// The priors are relative.
std::vector<double> worldPriors(const Experiment& experiment);
/// Whether one class is so much rarer than another that scores over all inputs hardly see it.
bool hasRareClass(const Experiment& experiment);
std::vector<std::vector<int>> outputSets(const Experiment& experiment);

/// Names the classes that the world has and the training set lacks. Empty if there are none.
std::string unseenClassesNote(const Experiment& experiment);

/// The one input that a network sees, if it or all its members see only that one.
std::optional<int> onlyInputOf(const TrainingSpec& spec);

/// Otherwise they are chosen, encoded or filled for it first.
bool seesInputsAsTheyAre(const TrainingSpec& spec);

/// The places of a wrapper's members among the networks; empty for any other network.
std::vector<int> memberPlaces(const Experiment& experiment, int network);

/// Returns how many weights a network has if a Bayesian network can be made of it, and otherwise 0.
double uncertainWeightsOf(const Experiment& experiment, const NetworkSpec& network);

/// `training.samples`, or fewer if a table has no more.
int trainingSize(const Experiment& experiment);
/// Whether the network's outputs hold priors that nobody has stated. A table does not tell what its model was
/// trained on.
bool lacksTrainingPriors(const Experiment& experiment, int network);

/// Returns a checksum of the settings that decide the samples and labels of a known problem's training set.
/// Documents hold it, so it must stay the same in every release.
std::string checksumOfTrainingSet(const Experiment& experiment);

TrainingSpec trainingSpec(const Experiment& experiment, int network);

}  // namespace plab
