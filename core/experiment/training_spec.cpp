#include "core/experiment/training_spec.h"

namespace plab {

DataSpec dataSpec(const Experiment& experiment) {
    DataSpec spec{.seed = {experiment.seed, experiment.training.dataDraw}};
    std::vector<double> proportions;
    for (const ClassSpec& each : experiment.classes) {
        spec.likelihoods.push_back(each.likelihood);
        proportions.push_back(each.prior);
    }
    spec.counts = apportion(experiment.training.samples, proportions);
    return spec;
}

TrainingSpec trainingSpec(const Experiment& experiment, int network) {
    const NetworkOptions& options = experiment.networks[network].options;
    const Seed weights{experiment.seed, experiment.training.weightsDraw};
    return {dataSpec(experiment), options, familyOf(options).usesSeed ? weights : Seed{}};
}

}  // namespace plab
