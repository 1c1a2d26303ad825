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

/// A model that consults its samples would take the square of their number, so it is asked at some of them.
std::optional<double> divergenceOf(const Model& model, const TrainingSet& set) {
    constexpr Index mostConsulting = 10'000;
    const Predictor quick = [&model](const Matrix& inputs) { return model.predictQuickly(inputs); };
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
    if (!failure.empty() || !isCurrent()) {
        return failure;
    }
    if (!trained->snapshot.problem.empty()) {
        return trained->snapshot.problem;
    }
    if (correction.arePriorsUnsettled) {
        return "assumes priors for which EM did not converge";
    }
    return correction.calibrator ? correction.calibrator->warning() : "";
}

Scene finishedScene(const Experiment& experiment, bool withHistory, const ProgressCallback& onProgress,
                    int tick) {
    threadsThatFit(experiment, Workload::OneRun);
    Scene scene{experiment, truthOf(experiment), {}};
    for (TrainedNetworkPtr& trained :
         trainNetworks(experiment, withHistory ? scene.truth : nullptr, onProgress, tick)) {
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

TruthPtr truthOf(const Experiment& experiment) {
    return SharedTruth(truthSpec(experiment)).get();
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
    Corrector corrector(scene.experiment);
    for (NetworkState& network : scene.networks) {
        if (network.hasOutputs()) {
            network.correction = corrector.correctionFor(network.rawPredictor(), network.trained->priors());
        }
    }
}

Scores networkScores(const Scene& scene, std::size_t index, TrainingSetScores extent) {
    const NetworkState& network = scene.networks[index];
    Scores scores;
    if (network.trained && !network.hasOutputs()) {
        return scores;
    }
    if (network.isCurrent()) {
        const Predictor raw = network.rawPredictor();
        scores = score(raw, *scene.truth, decisionRule(scene.experiment), network.correction,
                       onlyInputOf(network.trained->spec), network.trained->priors());
        if (extent == TrainingSetScores::Include && isOneOfM(scene.experiment)) {
            scores.priorDivergence = divergenceOf(*network.trained->snapshot.model, *network.trained->data);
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
            [teaching = Teaching(spec)](const Matrix& inputs) { return teaching.taught(inputs); });
    }
    return scores;
}

SceneScores scoreScene(const Scene& scene, TrainingSetScores extent) {
    SceneScores scores{bestScores(scene, extent), {}};
    for (std::size_t i = 0; i < scene.networks.size(); ++i) {
        scores.networks.push_back(networkScores(scene, i, extent));
    }
    return scores;
}

std::optional<Scores> guessScores(const Setup& setup, const Truth& truth) {
    const Predictor guess = guessPredictor(setup, truth);
    return guess ? std::optional(score(guess, truth, decisionRule(setup.experiment))) : std::nullopt;
}

}  // namespace plab
