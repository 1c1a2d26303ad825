#pragma once

#include "core/experiment/training_spec.h"

namespace plab {

// Results are keyed on exactly what decides them. Names, looks and the view are in none of these.

/// This is the spec of the corrected outputs of every network, and what they are judged against.
struct OutputsSpec {
    std::vector<TrainingSpec> networks;
    TruthSpec truth;
    AssumedPriors priors;
    double temperature;
    bool fitTemperature;
    int heldOut;
    bool operator==(const OutputsSpec&) const = default;
};

OutputsSpec outputsSpec(const Experiment& experiment);

/// Whether both are of likelihoods or both of a table, with as many inputs, classes and outputs. A result is
/// never shown under an experiment of another kind, not even dimmed.
bool isSameKind(const DataSpec& one, const DataSpec& other);

}  // namespace plab
