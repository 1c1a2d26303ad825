#include <benchmark/benchmark.h>
#include <floatfann.h>

#include "core/experiment/sweep.h"
#include "core/networks/timeline.h"
#include "tests/support/experiments.h"

// Each iteration is one whole training on 8,000 samples.

namespace plab::testing {
namespace {

Experiment smallMlp() {
    return example("paper-two-class");
}

Experiment largeMlp() {
    return example("two-inputs-three-class", {"training.samples=8000",
                                              "networks.0="
                                              R"({"kind": "mlp", "hidden": [64, 64], "cost": "squared-error",
        "step": 0.01, "schedule": "constant", "passes": 1, "min_presentations": 0})"});
}

void train(benchmark::State& state, const Experiment& experiment, int network) {
    const auto data = std::make_shared<SharedData>(dataSpec(experiment));
    data->get();
    for ([[maybe_unused]] auto iteration : state) {
        benchmark::DoNotOptimize(TrainingRun(trainingSpec(experiment, network), data).frameAt(lastTick));
    }
}

/// FANN's own loop over patterns that are shuffled beforehand, with the same nodes, step and momentum.
void fannPass(benchmark::State& state, const Experiment& experiment) {
    const TrainingSetPtr data = SharedData(dataSpec(experiment)).get();
    const auto& options = std::get<MlpOptions>(experiment.networks[0].options);
    std::vector<unsigned> sizes(options.hidden.begin(), options.hidden.end());
    sizes.insert(sizes.begin(), data->inputCount());
    sizes.push_back(data->outputCount());
    fann_train_data* patterns = fann_create_train(data->size(), sizes.front(), sizes.back());
    for (Index n = 0; n < data->size(); ++n) {
        Eigen::Map<Eigen::VectorXf>(patterns->input[n], sizes.front()) =
            data->standardInputs.col(n).cast<float>();
        Eigen::Map<Eigen::VectorXf>(patterns->output[n], sizes.back()) = data->targets(n, 1).cast<float>();
    }
    fann_shuffle_train_data(patterns);
    fann* network = fann_create_standard_array(sizes.size(), sizes.data());
    fann_set_training_algorithm(network, FANN_TRAIN_INCREMENTAL);
    fann_set_train_error_function(network, FANN_ERRORFUNC_LINEAR);
    fann_set_activation_function_hidden(network, FANN_SIGMOID);
    fann_set_activation_function_output(network, FANN_SIGMOID);
    fann_set_learning_rate(network, static_cast<float>(options.step));
    fann_set_learning_momentum(network, static_cast<float>(options.momentum));
    for ([[maybe_unused]] auto iteration : state) {
        benchmark::DoNotOptimize(fann_train_epoch(network, patterns));
    }
    fann_destroy(network);
    fann_destroy_train(patterns);
}

/// One run of a sweep: sampling, training and every score.
void sweepRun(benchmark::State& state) {
    Experiment experiment = smallMlp();
    for ([[maybe_unused]] auto iteration : state) {
        ++experiment.seed;
        benchmark::DoNotOptimize(outcomeOf(experiment, {"MLP"}, neverCancel));
    }
}

BENCHMARK_CAPTURE(train, small, smallMlp(), 0);
BENCHMARK_CAPTURE(fannPass, small, smallMlp());
BENCHMARK_CAPTURE(train, large, largeMlp(), 0);
BENCHMARK_CAPTURE(fannPass, large, largeMlp());
BENCHMARK_CAPTURE(train, rbf, smallMlp(), 1);
BENCHMARK_CAPTURE(train, gmdh, smallMlp(), 2);
BENCHMARK_CAPTURE(train, lbfgs,
                  example("paper-two-class", {R"(networks=[{"kind": "mlp", "optimizer": "lbfgs"}])"}), 0);
BENCHMARK(sweepRun);

}  // namespace
}  // namespace plab::testing
