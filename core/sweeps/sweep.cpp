#include "core/sweeps/sweep.h"

#include "core/base/text.h"
#include "core/networks/timeline.h"
#include "core/runs/repeats.h"

namespace plab {

namespace {

Vector missOf(const Scene& scene, std::size_t index) {
    const Truth& truth = *scene.truth;
    if (!truth.problem) {
        return {};
    }
    const WeightedPoints& points = truth.points();
    std::vector<Index> bulk;
    for (Index n = 0; n < points.bulkWeights.size(); ++n) {
        if (points.bulkWeights[n] > 0) {
            bulk.push_back(n);
        }
    }
    const NetworkState& network = scene.networks[index];
    const Matrix miss = network.predictor()(points.inputs(Eigen::indexing::all, bulk)) -
                        truth.targets(onlyInputOf(network.trained->spec))(Eigen::indexing::all, bulk);
    const Vector scales =
        (points.bulkWeights(bulk) / (points.bulkWeights.sum() * static_cast<double>(miss.rows()))).sqrt();
    return (miss * scales.asDiagonal()).eval().reshaped();
}

/// A model in a file belongs to one training set, so it has no place in a plot of several.
bool isLeftOut(const SweepPlan& plan, const NetworkSpec& network) {
    const Experiment& base = plan.base;
    return hasTruePosteriors(base) && restsOnGiven(base, network) &&
           (plan.repeats() > 1 || checksumOfTrainingSet(plan.experimentOf(0)) !=
                                      checksumOfTrainingSet(plan.experimentOf(plan.cellCount() - 1)));
}

}  // namespace

std::size_t SweepPlan::cellCount() const {
    std::size_t count = 1;
    for (const SweepAxis& axis : axes()) {
        count *= axis.values.size();
    }
    return count;
}

std::size_t SweepPlan::valueIndex(std::size_t cell, std::size_t axis) const {
    for (std::size_t later = axis + 1; later < axes().size(); ++later) {
        cell /= axes()[later].values.size();
    }
    return cell % axes()[axis].values.size();
}

Experiment SweepPlan::runOf(std::size_t cell, std::size_t repeat) const {
    Experiment experiment = experimentOf(cell);
    experiment.seed += static_cast<std::uint32_t>(repeat);
    return experiment;
}

SweepBlocks::SweepBlocks(const SweepPlan& plan)
    : cells_(plan.cellCount()),
      repeats_(plan.repeats()),
      atOnce_(repeatsAtOnce(plan.experimentOf(0))),
      perCell_((repeats_ + atOnce_ - 1) / atOnce_) {
    constexpr std::size_t mostKept = 64;
    constexpr double bytesEach = 1e6;
    if (cells_ > 1 &&
        dataSpec(plan.experimentOf(0)).counts == dataSpec(plan.experimentOf(cells_ - 1)).counts) {
        kept_.resize(std::min(repeats_, mostKept));
        std::ranges::generate(kept_, [=] { return std::make_shared<KeptNumbers>(bytesEach); });
    }
}

std::vector<RunOutcome> outcomesOf(const SweepPlan& plan, const RunBlock& block,
                                   const std::optional<std::vector<std::string>>& plotted,
                                   const ProgressCallback& onProgress) {
    const Experiment experiment = plan.experimentOf(block.cell);
    const TruthPtr truth = truthOf(experiment, onProgress);
    const std::vector<std::string> names = plotted.value_or(namesOf(experiment.networks));
    const std::size_t atOnce = repeatsAtOnce(experiment);  // This cell may be too large for the plan's blocks
    std::vector<RunOutcome> outcomes;
    while (outcomes.size() < block.count) {
        for (const Scene& scene :
             repeatedScenes(experiment, truth, names, block.firstRepeat + outcomes.size(),
                            std::min(atOnce, block.count - outcomes.size()), onProgress, block.kept)) {
            RunOutcome outcome{block.cell,
                               block.firstRepeat + outcomes.size(),
                               plotted ? bestScores(scene, TrainingSetScores::Include) : Scores{},
                               {},
                               positiveName(experiment)};
            for (std::size_t i = 0; i < scene.networks.size(); ++i) {
                if (const TrainedNetworkPtr& trained = scene.networks[i].trained) {
                    const Scores scores = networkScores(scene, i, TrainingSetScores::Include);
                    Vector miss;
                    if (plotted && plan.repeats() > 1 && scene.networks[i].hasOutputs()) {
                        unlessModelFails([&] { miss = missOf(scene, i); });
                    }
                    outcome.networks.push_back({experiment.networks[i].name, trained->snapshot.statusNow(),
                                                scores, std::move(miss)});
                }
            }
            outcomes.push_back(std::move(outcome));
        }
    }
    return outcomes;
}

std::vector<std::string> plottedNetworks(const SweepPlan& plan) {
    const Experiment first = plan.experimentOf(0);
    std::vector<int> changes(first.networks.size(), 0);
    std::size_t stride = plan.cellCount();
    for (const SweepAxis& axis : plan.axes()) {
        stride /= axis.values.size();
        const Experiment other = plan.experimentOf((axis.values.size() - 1) * stride);
        for (int i = 0; i < std::min(std::ssize(first.networks), std::ssize(other.networks)); ++i) {
            changes[i] += first.networks[i].shown && trainingSpec(first, i) != trainingSpec(other, i) ? 1 : 0;
        }
    }
    std::vector<std::string> names;
    for (std::size_t i = 0; i < changes.size(); ++i) {
        if (first.networks[i].shown && changes[i] == std::ranges::max(changes) &&
            !isLeftOut(plan, first.networks[i])) {
            names.push_back(first.networks[i].name);
        }
    }
    return names;
}

std::string trainingLengthNote(const SweepPlan& plan) {
    const Experiment first = plan.experimentOf(0);
    const Experiment last = plan.experimentOf(plan.cellCount() - 1);
    const auto [fewest, most] = std::minmax({trainingSize(first), trainingSize(last)});
    std::vector<std::string> notes;
    for (const NetworkSpec& network : first.networks) {
        if (network.shown && isLeftOut(plan, network)) {
            notes.push_back(network.name + " is left out, since its file is for one training set");
        }
        const std::string note = familyOf(network.options).lengthNote(network.options, fewest, most);
        if (!note.empty() && fewest != most && network.shown) {
            notes.push_back(network.name + note);
        }
    }
    if (last.training.samples != first.training.samples && last.training.samples > trainingSize(last)) {
        notes.insert(notes.begin(), "the table gives at most " + countText(trainingSize(last), "sample"));
    }
    return joined(notes, "; ");
}

}  // namespace plab
