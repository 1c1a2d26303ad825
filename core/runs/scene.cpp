#include "core/runs/scene.h"

#include "core/base/thinning.h"
#include "core/edits/sketches.h"
#include "core/experiment/source/table_split.h"
#include "core/runs/held_out.h"
#include "core/runs/memory.h"

namespace plab {
namespace {

std::optional<double> divergenceOver(const TrainingSet& set, const Predictor& raw) {
    return priorDivergence(meanOutputs(raw, set.inputs), set.classFrequencies());
}

/// A model that consults its samples would take the square of their number, so it is asked at this many of
/// them.
constexpr Index mostConsulting = 10'000;

/// Asks a model that is slow to answer a few points at a time, and reports how many of those expected are
/// done.
class ReportingPredictor {
public:
    ReportingPredictor(const Model& model, Index expected, const ProgressCallback& onProgress)
        : model_(model), expected_(static_cast<double>(expected)), onProgress_(onProgress) {}

    Predictor calling(Matrix (Model::*predict)(const Matrix&) const) {
        return [this, predict](const Matrix& inputs) {
            if (!model_.consultsSamples()) {
                return (model_.*predict)(inputs);
            }
            // Few and large blocks keep near points together, and the model shares each among the cores
            // itself.
            const Blocks blocks{std::max<Index>(16'384, inputs.cols() / 8),
                                std::numeric_limits<Index>::max()};
            return predictInBlocks(
                inputs,
                [&](const Matrix& block) {
                    onProgress_(std::min(0.99, done_ / expected_));
                    done_ += static_cast<double>(block.cols());
                    return (model_.*predict)(block);
                },
                model_.isRemote() ? blocksFor(model_) : blocks);
        };
    }

private:
    const Model& model_;
    double expected_;
    double done_ = 0;
    const ProgressCallback& onProgress_;
};

std::optional<double> divergenceOf(const Model& model, const Predictor& quick, const TrainingSet& set) {
    if (model.isRemote()) {
        const Matrix inputs = set.inputs(Eigen::indexing::all, evenRows(set.size(), blocksFor(model).size));
        return priorDivergence(quick(inputs).rowwise().mean(), set.classFrequencies());
    }
    if (model.consultsSamples() && set.size() > mostConsulting) {
        return divergenceOver(set.subset(evenRows(set.size(), mostConsulting)), quick);
    }
    return divergenceOver(set, quick);
}

/// Scores the spread of a network's members, and returns their raw mean at the truth's points.
Matrix addMemberScores(Scores& scores, const NetworkState& network, const Truth& truth) {
    const Model& model = *network.trained->snapshot.model;
    const WeightedPoints& points = truth.points();
    const Matrix wanted = truth.targets(onlyInputOf(network.trained->spec));
    Matrix mean(wanted.rows(), wanted.cols());
    const auto add = [](std::optional<double>& total, const auto& terms) {
        total = total.value_or(0) + terms.sum();
    };
    forEachBlock(
        wanted.cols(),
        [&](Index first, Index count) {
            CancelScope::stopIfCancelled();
            MemberOutputs members = model.memberOutputs(points.inputs.middleCols(first, count));
            mean.middleCols(first, count) = meanOf(members);
            members = corrected(std::move(members), network.correction);
            const Array weights = points.weights.segment(first, count);
            if (truth.sets.empty()) {
                const EntropySplit split = splitOfEntropy(members);
                add(scores.aleatoric, weights * split.aleatoric);
                add(scores.epistemic, weights * split.epistemic);
            }
            if (truth.problem) {
                add(scores.bandCoverage, weights * heldByBand(members, wanted.middleCols(first, count)));
            }
        },
        blocksFor(model).size);
    return mean;
}

Scores scoresAtPoints(const Scene& scene, const NetworkState& network, const Predictor& raw) {
    DecisionRule rule = decisionRule(scene.experiment);
    rule.sets = network.sets;
    Scores ofMembers;
    Matrix atPoints = network.hasMembers() ? addMemberScores(ofMembers, network, *scene.truth) : Matrix();
    Scores scores = score(raw, *scene.truth, rule, network.correction, onlyInputOf(network.trained->spec),
                          network.trained->priors(), std::move(atPoints));
    scores.aleatoric = ofMembers.aleatoric;
    scores.epistemic = ofMembers.epistemic;
    scores.bandCoverage = ofMembers.bandCoverage;
    return scores;
}

}  // namespace

double NetworkState::temperature() const {
    double product = 1;
    for (const CalibratorPtr& calibrator :
         {correction.calibrator, trained ? trained->snapshot.calibrator : nullptr}) {
        const auto fitted = Correction{calibrator}.parameters();
        product *= fitted.contains(Temperature::key) ? fitted.at(Temperature::key) : 1;
    }
    return product;
}

std::string NetworkState::problem() const {
    if (!failure.empty() || !(isCurrent() || isOutOfDate())) {
        return failure;
    }
    if (std::string own = trained->snapshot.problemNow(); !own.empty()) {
        return own;
    }
    if (correction.arePriorsUnsettled) {
        return "assumes priors for which EM did not converge";
    }
    return correction.calibrator ? correction.calibrator->warning() : "";
}

Scene finishedScene(const Experiment& experiment, bool withHistory, const ProgressCallback& onProgress,
                    int tick) {
    threadsThatFit(experiment, Workload::OneRun);
    // The truth counts as much as one network.
    const auto networks = static_cast<double>(experiment.networks.size());
    Scene scene{experiment, truthOf(experiment, partOfProgress(onProgress, 0, networks + 1)), {}};
    const ProgressCallback ofTraining = [&](double done) {
        onProgress((1 + networks * done) / (networks + 1));
    };
    for (TrainedNetworkPtr& trained :
         trainNetworks(experiment, withHistory ? scene.truth : nullptr, ofTraining, tick)) {
        scene.networks.push_back({.trained = std::move(trained)});
    }
    fitCorrections(scene);
    return scene;
}

int tickOf(const Scene& scene) {
    const auto current = std::ranges::find_if(scene.networks, &NetworkState::isCurrent);
    return current == scene.networks.end() ? lastTick : current->trained->tick;
}

DecisionRule decisionRule(const Experiment& experiment) {
    const Index count = std::ssize(experiment.classes);
    Matrix loss = Matrix::Ones(count, count) - Matrix::Identity(count, count);
    for (Index row = 0; row < std::ssize(experiment.decision.loss); ++row) {
        loss.row(row) = toPoints(experiment.decision.loss[row]);
    }
    Vocabulary words;
    std::ranges::transform(experiment.words, std::back_inserter(words), &WordSpec::classes);
    const DecisionSettings& decision = experiment.decision;
    return {loss,
            decision.rejectBelow,
            {decision.bins, decision.binning},
            decision.rejectCost,
            decision.rejectsByCost(),
            positiveClass(experiment),
            std::move(words)};
}

TruthPtr truthOf(const Experiment& experiment, const ProgressCallback& onProgress) {
    return SharedTruth(truthSpec(experiment)).get(onProgress);
}

void dropForeignResults(Scene& scene) {
    const DataSpec own = dataSpec(scene.experiment);
    for (NetworkState& network : scene.networks) {
        if (network.trained && !isSameKind(network.trained->spec.data, own)) {
            network.trained.reset();
        }
    }
    if (scene.spread) {
        const std::vector<TrainingSpec>& drawn = scene.spread->spec.outputs.networks;
        if (drawn.empty() || drawn.size() != scene.networks.size() || !isSameKind(drawn.front().data, own)) {
            scene.spread.reset();
        }
    }
}

void fitCorrections(Scene& scene) {
    for (int i = 0; i < std::ssize(scene.networks); ++i) {
        NetworkState& network = scene.networks[i];
        network.stale = network.stale || network.isOutOfDate();
        if (network.hasOutputs() && (network.isCurrent() || !lacksTrainingPriors(scene.experiment, i))) {
            unlessModelFails([&] {
                Corrector corrector(scene.experiment, i);
                network.correction =
                    corrector.correctionFor(network.rawPredictor(), network.trained->priors());
                network.sets = corrector.setsFor(network.predictor());
            });
        }
    }
    if (scene.truth && scene.truth->problem) {
        scene.bayesSets = Corrector(scene.experiment, std::nullopt).setsFor(scene.truth->predictor());
    }
}

Scores networkScores(const Scene& scene, std::size_t index, TrainingSetScores extent,
                     const ProgressCallback& onProgress) {
    const NetworkState& network = scene.networks[index];
    Scores scores;
    if (network.trained && !network.hasOutputs()) {
        return scores;
    }
    if (network.isCurrent()) {
        const TrainedNetwork& trained = *network.trained;
        const Model& model = *trained.snapshot.model;
        const bool passesOverSet = extent == TrainingSetScores::Include && isOneOfM(scene.experiment);
        const Index points = scene.truth->points().weights.size();
        ReportingPredictor predictor(
            model, points + (passesOverSet ? std::min(trained.data->size(), mostConsulting) : 0), onProgress);
        if (!unlessModelFails([&] {
                scores = scoresAtPoints(scene, network, predictor.calling(&Model::predict));
                if (passesOverSet) {
                    scores.priorDivergence =
                        divergenceOf(model, predictor.calling(&Model::predictQuickly), *trained.data);
                }
            })) {
            return {};
        }
    }
    if (scene.hasCurrentSpread()) {
        scores.biasSquared = scene.spread->networks[index].totalBiasSquared;
        scores.variance = scene.spread->networks[index].totalVariance;
    }
    return scores;
}

Scores bestScores(const Scene& scene, TrainingSetScores extent) {
    if (!scene.truth->problem) {
        return {};
    }
    const WeightedPoints& points = scene.truth->points();
    DecisionRule rule = decisionRule(scene.experiment);
    rule.sets = scene.bayesSets;
    Scores scores = score(scene.truth->predictor(), *scene.truth, rule, {}, {}, {}, points.targets);
    if (isOneOfM(scene.experiment)) {
        scores.aleatoric = (points.weights * entropies(points.targets)).sum();
        scores.epistemic = 0;
    }
    if (scene.hasCurrentSpread()) {
        scores.biasSquared = scores.variance = 0;
    }
    if (extent == TrainingSetScores::Include && isOneOfM(scene.experiment)) {
        const auto current = std::ranges::find_if(scene.networks, &NetworkState::isCurrent);
        const DataSpec spec = dataSpec(scene.experiment);
        // The best possible here is the curve that the training set teaches.
        scores.priorDivergence = divergenceOver(
            *(current != scene.networks.end() ? current->trained->data : SharedData(spec).get()),
            [expected = ExpectedTargets(spec)](const Matrix& inputs) { return expected.taught(inputs); });
    }
    return scores;
}

SceneScores scoreScene(const Scene& scene, TrainingSetScores extent, const ProgressCallback& onProgress) {
    const auto parts = static_cast<double>(scene.networks.size() + 1);
    onProgress(0);
    SceneScores scores{bestScores(scene, extent), {}};
    for (std::size_t i = 0; i < scene.networks.size(); ++i) {
        const ProgressCallback ofNetwork = partOfProgress(onProgress, static_cast<double>(i + 1), parts);
        ofNetwork(0);
        scores.networks.push_back(networkScores(scene, i, extent, ofNetwork));
    }
    return scores;
}

std::optional<Scores> guessScores(const Setup& setup, const Truth& truth) {
    const Predictor guess = guessPredictor(setup, truth);
    return guess ? std::optional(score(guess, truth, decisionRule(setup.experiment))) : std::nullopt;
}

}  // namespace plab
