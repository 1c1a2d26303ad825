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
            return predictInBlocks(inputs, [&](const Matrix& block) {
                onProgress_(std::min(0.99, done_ / expected_));
                done_ += static_cast<double>(block.cols());
                return (model_.*predict)(block);
            });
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
        const Matrix inputs = set.inputs(Eigen::indexing::all, evenRows(set.size(), blockSizeFor(model)));
        return priorDivergence(quick(inputs).rowwise().mean(), set.classFrequencies());
    }
    if (model.consultsSamples() && set.size() > mostConsulting) {
        return divergenceOver(set.subset(evenRows(set.size(), mostConsulting)), quick);
    }
    return divergenceOver(set, quick);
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
                network.correction = Corrector(scene.experiment, i)
                                         .correctionFor(network.rawPredictor(), network.trained->priors());
            });
        }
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
                scores =
                    score(predictor.calling(&Model::predict), *scene.truth, decisionRule(scene.experiment),
                          network.correction, onlyInputOf(trained.spec), trained.priors());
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
    Scores scores = score(scene.truth->predictor(), *scene.truth, decisionRule(scene.experiment));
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
