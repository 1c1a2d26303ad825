#include "core/experiment/result_specs.h"

#include "core/experiment/source/table_split.h"

namespace plab {

OutputsSpec outputsSpec(const Experiment& experiment) {
    const DecisionSettings& decision = experiment.decision;
    OutputsSpec spec{{},
                     truthSpec(experiment),
                     decision.priors,
                     decision.temperature,
                     decision.fitTemperature,
                     decision.heldOut};
    for (int i = 0; i < std::ssize(experiment.networks); ++i) {
        spec.networks.push_back(trainingSpec(experiment, i));
    }
    return spec;
}

bool isSameKind(const DataSpec& one, const DataSpec& other) {
    const auto kindOf = [](const DataSpec& data) {
        return std::tuple(data.source.index(), data.inputCount(), data.counts.size(), data.outputSets.size());
    };
    return kindOf(one) == kindOf(other);
}

}  // namespace plab
