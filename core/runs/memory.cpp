#include "core/runs/memory.h"

#include <fmt/format.h>

#include <algorithm>
#include <numeric>

#include "core/base/errors.h"
#include "core/base/text.h"
#include "core/experiment/source/source.h"
#include "core/experiment/training_spec.h"
#include "core/networks/input_encoding.h"
#include "core/runs/repeats.h"

namespace plab {

namespace {

/// Returns the bytes of the fresh samples that corrections and checks use, with their targets and a network's
/// outputs.
double heldOutBytes(const Experiment& experiment, const TrainingSizes& sizes) {
    const SourceFacts source = factsOf(experiment);
    const DecisionSettings& decision = experiment.decision;
    double samples = std::max(decision.heldOut, decision.testSamples);
    if (source.mostSamples) {
        samples = std::min(samples, source.scoredPoints);
    }
    // Each recalibration draws its own, and a fitted temperature holds a second set.
    const auto sets =
        1 + static_cast<double>(decision.fitTemperature) +
        static_cast<double>(std::ranges::count_if(experiment.networks, needsHeldOut<NetworkSpec>));
    return samples * (sizes.inputs * (16 + 8 * sets) + 48 * sets * sizes.outputs);
}

}  // namespace

MemoryNeed memoryNeed(const Experiment& experiment, Workload workload) {
    constexpr double program = 150e6;
    const TrainingSizes sizes{
        static_cast<double>(trainingSize(experiment)) * (1 + experiment.training.repeatConfused / 2.0),
        static_cast<double>(std::max(inputCount(experiment), encodedWidth(inputColumns(experiment)))),
        static_cast<double>(outputNames(experiment).size())};
    const double data =
        sizes.samples * (16 * sizes.inputs + 9 +
                         (experiment.training.targets == Targets::Posteriors ? 16 * sizes.outputs : 0));
    double largest = 0;
    double all = 0;
    double models = 0;
    for (const NetworkSpec& network : experiment.networks) {
        const double copied = seesInputsAsTheyAre({dataSpec(experiment), network.options})
                                  ? static_cast<double>(network.inputs.size())
                                  : sizes.inputs;
        double own = sizes.samples * (4 + 16 * copied) +
                     familyOf(network.options).trainerBytes(network.options, sizes);
        double kept = familyOf(network.options).modelBytes(network.options, sizes);
        if (const int copies = familyOf(network.options).copyCount(network.options); copies > 0) {
            const NetworkOptions& like = originalOf(experiment, network).options;
            own += data + familyOf(like).trainerBytes(like, sizes);
            kept = copies * familyOf(like).modelBytes(like, sizes);
        }
        if (familyOf(network.options).wrapping.needsUncertainWeights) {
            const NetworkSpec& member =
                experiment.networks[findNamed(experiment.networks, membersOf(network)->front()).value()];
            own += 3 * sizeof(double) * std::pow(uncertainWeightsOf(experiment, member), 2);
        }
        models += kept;
        largest = std::max(largest, own);
        all += own;
    }
    const std::vector<Mixture>& likelihoods = likelihoodsOf(experiment);
    const double components = std::transform_reduce(likelihoods.begin(), likelihoods.end(), 0.0, std::plus(),
                                                    std::mem_fn(&Mixture::size));
    const SourceFacts source = factsOf(experiment);
    // These are the bytes of one network at the points that it is scored on.
    const double outputs = 8 * sizes.outputs * source.scoredPoints;
    const double base = program + 8 * sizes.inputs * source.storedRows + 6 * outputs;
    const auto networks = static_cast<double>(experiment.networks.size());
    const double heldOut = heldOutBytes(experiment, sizes);
    if (workload == Workload::OneRun || workload == Workload::LiveRun) {
        return {base + data + models + heldOut + (workload == Workload::LiveRun ? all : largest), 0};
    }
    const double atOnce = repeatsAtOnce(experiment);
    const double ofBlock = atOnce * (data + models) + largest + heldOut;
    if (workload == Workload::Repeats) {
        const double misses = std::min<double>(4 * atOnce, experiment.sweep.repeats) * networks * outputs;
        return {base, ofBlock + 6 * outputs + misses};
    }
    const double curves = 8 * sizes.outputs * (500 + 20 * components) * networks * experiment.draws.count;
    return {base + curves + 2 * networks * outputs,
            ofBlock + std::min<double>(4 * atOnce, experiment.draws.count) * networks * outputs};
}

int threadsThatFit(const Experiment& experiment, Workload workload, int wanted, double limit) {
    const auto [shared, perThread] = memoryNeed(experiment, workload);
    const double usable = 0.85 * limit;
    if (shared + perThread > usable) {
        throw InputError(
            fmt::format("These settings need about {} GB of memory, and {} GB can be had. Use fewer samples, "
                        "classes, networks, nodes or draws, or backpropagation for L-BFGS",
                        shortText((shared + perThread) / 1e9, 2), shortText(usable / 1e9, 2)));
    }
    return static_cast<int>(std::min<double>(wanted, (usable - shared) / std::max(perThread, 1.0)));
}

}  // namespace plab
