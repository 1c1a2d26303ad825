#include <benchmark/benchmark.h>
#include <floatfann.h>

#include <chrono>
#include <utility>

#include "core/edits/edits.h"
#include "core/io/documents/assignments.h"
#include "core/kernels/side_by_side.h"
#include "core/networks/flush_denormals.h"
#include "core/networks/mlp/backprop.h"
#include "core/networks/mlp/initial_weights.h"
#include "core/networks/mlp/kernel_layout.h"
#include "core/networks/timeline.h"
#include "core/sweeps/sweep.h"
#include "core/sweeps/sweep_planning.h"
#include "tests/benchmarks/large_work.h"
#include "tests/support/experiments.h"

// Each iteration is one whole training on 8,000 samples, times the benchmark's argument.

namespace plab::testing {
namespace {

Experiment smallMlp() {
    return example("paper-two-class");
}

Experiment twonormLbfgs() {
    return example(
        "twonorm",
        {R"(networks=[{"optimizer": "lbfgs", "activation": "tanh", "cost": "normalized-likelihood", "weight_prior": 3}])"});
}

/// On 8,000 rows of categories with eight levels.
Experiment onCategories(int columns, const std::string& networks) {
    const QTemporaryDir folder;
    return withAssignments(loadSource(writeWideTable(folder, 8000, columns, 8)),
                           {parseAssignment("networks=" + networks)})
        .experiment;
}

Experiment largeMlp() {
    return example("two-inputs-three-class", {"training.samples=8000",
                                              "networks.0="
                                              R"({"kind": "mlp", "hidden": [64, 64], "cost": "squared-error",
        "step": 0.01, "schedule": "constant", "passes": 1, "min_presentations": 0})"});
}

void train(benchmark::State& state, const Experiment& usual, int network) {
    const Experiment experiment = enlarged(usual, state);
    const auto data = std::make_shared<SharedData>(dataSpec(experiment));
    data->get();
    for ([[maybe_unused]] auto iteration : state) {
        benchmark::DoNotOptimize(TrainingRun(trainingSpec(experiment, network), data).trainedAt(lastTick));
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
    [[maybe_unused]] const FlushDenormals flush;  // As for ours
    for ([[maybe_unused]] auto iteration : state) {
        benchmark::DoNotOptimize(fann_train_epoch(network, patterns));
    }
    fann_destroy(network);
    fann_destroy_train(patterns);
}

constexpr int repeats = 16;

/// The kernel alone, for `repeats` networks. As for FANN, the patterns are put in order beforehand.
void laneKernel(benchmark::State& state) {
    const TrainingSetPtr data = SharedData(dataSpec(smallMlp())).get();
    const auto options = std::get<MlpOptions>(smallMlp().networks[0].options);
    const MlpShape shape(1, options, 2);
    const std::size_t lanes = kernels::SideBySide::lanes();
    kernels::SideBySide networks(kernelLayout(shape));
    Eigen::Map<Eigen::MatrixXf>(networks.weights.data(), lanes, shape.weightCount).rowwise() =
        initialWeights(shape, options, *data, {}).cast<float>().transpose();
    kernels::Floats patterns;
    std::vector<std::int32_t> order(data->size());
    PatternOrder(data->size(), {}).take(order);
    for (const Index n : order) {
        for (const double value : {data->standardInputs(n), data->targets(n, 1)(0), data->targets(n, 1)(1)}) {
            patterns.insert(patterns.end(), lanes, static_cast<float>(value));
        }
    }
    [[maybe_unused]] const FlushDenormals flush;
    for ([[maybe_unused]] auto iteration : state) {
        for (std::size_t done = 0; done < repeats; done += lanes) {
            networks.train(patterns.data(), data->size(), ratesOf(options, 0, data->size()));
        }
    }
}

/// The same with each network's initial weights, shuffling and checks for divergence.
void manyRepeats(benchmark::State& state) {
    Experiment experiment = smallMlp();
    const auto& options = std::get<MlpOptions>(experiment.networks[0].options);
    std::vector<Repeat> all;
    for (; all.size() < repeats; ++experiment.seed) {
        all.push_back({SharedData(dataSpec(experiment)).get(), {experiment.seed, 0}});
    }
    const int atOnce = options.repeatsAtOnce();
    for ([[maybe_unused]] auto iteration : state) {
        for (int first = 0; first < repeats; first += atOnce) {
            benchmark::DoNotOptimize(
                options.trainSideBySide(std::span(all).subspan(first, atOnce), neverCancel));
        }
    }
}

/// That many runs of each cell, as the `sweep` command makes them: sampling, training and every score.
void sweepRuns(benchmark::State& state, const char* axis) {
    Experiment experiment = enlarged(smallMlp(), state);
    experiment.networks.resize(1);
    experiment.sweep = {{parseAxis(axis)}, repeats};
    const SweepPlan plan = planSweep(experiment, experimentWith);
    for ([[maybe_unused]] auto iteration : state) {
        const SweepBlocks blocks(plan);
        for (std::size_t i = 0; i < blocks.size(); ++i) {
            benchmark::DoNotOptimize(outcomesOf(plan, blocks.byCell(i), std::nullopt, neverCancel));
        }
    }
}

/// From the encoding of the rows to the scores.
void diagonalGaussian(benchmark::State& state) {
    const Experiment experiment =
        onCategories(static_cast<int>(state.range()), R"([{"kind": "gaussian", "covariance": "diagonal"}])");
    for ([[maybe_unused]] auto iteration : state) {
        benchmark::DoNotOptimize(scoreScene(finishedScene(experiment), TrainingSetScores::Skip));
    }
}

/// In milliseconds, the longest stretch between two chances to cancel, until the network is scored or the
/// time is up.
double longestWait(const Experiment& experiment, std::chrono::seconds time) {
    using Clock = std::chrono::steady_clock;
    const Clock::time_point start = Clock::now();
    Clock::time_point last = start;
    std::chrono::duration<double, std::milli> longest{};
    const ProgressCallback note = [&](double) {
        const Clock::time_point now = Clock::now();
        longest = std::max<decltype(longest)>(longest, now - std::exchange(last, now));
        if (now - start > time) {
            throw Cancelled{};
        }
    };
    try {
        const CancelScope scope([&note] { note(0); });
        scoreScene(finishedScene(experiment, false, note), TrainingSetScores::Skip);
        note(1);
    } catch (const Cancelled&) {
        return longest.count();
    }
    return longest.count();
}

/// Of every family on 200 columns of categories, and of the largest RBF.
void cancelling(benchmark::State& state) {
    using namespace std::chrono_literals;
    const Experiment wide = onCategories(200, "[]");
    for ([[maybe_unused]] auto iteration : state) {
        for (const Family& family : families()) {
            if (Experiment experiment = wide; isBuiltIn(family)) {
                addNetworkOf(experiment, family);
                state.counters[family.label] = longestWait(experiment, 20s);
            }
        }
        state.counters["The largest RBF"] = longestWait(
            example("paper-two-class", {"training.samples=2000000",
                                        R"(networks=[{"kind": "rbf", "nodes": 512, "em_iterations": 1}])"}),
            60s);
    }
}

BENCHMARK(cancelling)->Iterations(1)->Repetitions(1);
BENCHMARK(diagonalGaussian)->Arg(20)->Arg(200);
BENCHMARK_CAPTURE(train, twonorm, twonormLbfgs(), 0)->Arg(1)->Arg(10);
BENCHMARK_CAPTURE(train, small, smallMlp(), 0)->Arg(1);
BENCHMARK_CAPTURE(fannPass, small, smallMlp());
BENCHMARK_CAPTURE(train, large, largeMlp(), 0)->Arg(1);
BENCHMARK_CAPTURE(fannPass, large, largeMlp());
BENCHMARK_CAPTURE(train, rbf, smallMlp(), 1)->Arg(1);
BENCHMARK_CAPTURE(train, gmdh, smallMlp(), 2)->Arg(1);
BENCHMARK_CAPTURE(train, lbfgs, example("most-accurate"), 0)->Arg(1);
BENCHMARK(laneKernel);
BENCHMARK(manyRepeats);
BENCHMARK_CAPTURE(sweepRuns, one, "networks.MLP.step=0.01")->Arg(1)->Arg(10);
BENCHMARK_CAPTURE(sweepRuns, eight, "networks.MLP.step=0.001,0.002,0.005,0.01,0.02,0.05,0.1,0.2")->Arg(1);

}  // namespace
}  // namespace plab::testing
