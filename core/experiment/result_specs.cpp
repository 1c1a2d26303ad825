#include "core/experiment/result_specs.h"

#include "core/experiment/table_split.h"

namespace plab {

TruthSpec truthSpec(const Experiment& experiment) {
    DataSpec data = dataSpec(experiment);
    TruthSpec spec{{.likelihoods = std::move(data.likelihoods), .outputSets = std::move(data.outputSets)},
                   worldPriors(experiment)};
    if (experiment.table) {
        spec.testRows = experiment.table->data->testRows;
        spec.priors.resize(hasOwnPriors(experiment) ? spec.priors.size() : 0);
        spec.keepsRowsForTemperature = experiment.decision.fitTemperature && isOneOfM(experiment);
        spec.source.rows = data.rows;
        spec.source.heldOut = data.heldOut;
        spec.source.seed = spec.testRows ? Seed{} : data.seed;
    }
    return spec;
}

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
        const Index inputs = data.rows ? data.rows->inputs.rows()
                                       : 1 + static_cast<Index>(data.likelihoods[0][0].second.has_value());
        return std::tuple(static_cast<bool>(data.rows), inputs, data.counts.size(), data.outputSets.size());
    };
    return kindOf(one) == kindOf(other);
}

}  // namespace plab
