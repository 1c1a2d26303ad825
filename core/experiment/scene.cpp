#include "core/experiment/scene.h"
#include "core/experiment/held_out.h"

namespace plab {

Scene finishedScene(const Experiment& experiment, bool withHistory, const Checkpoint& checkpoint) {
    Scene scene{experiment, truthOf(experiment), {}};
    for (FramePtr& frame : trainNetworks(experiment, withHistory ? scene.truth : nullptr, checkpoint)) {
        scene.networks.push_back({.frame = std::move(frame)});
    }
    fitCorrections(scene);
    return scene;
}

DecisionRule decisionRule(const Experiment& experiment) {
    const Index count = std::ssize(experiment.classes);
    Matrix loss = Matrix::Ones(count, count) - Matrix::Identity(count, count);
    for (Index row = 0; row < std::ssize(experiment.decision.loss); ++row) {
        loss.row(row) = toPoints(experiment.decision.loss[row]);
    }
    return {loss, experiment.decision.rejectBelow};
}

TruthPtr truthOf(const Experiment& experiment) {
    return std::make_shared<const Truth>(experiment.classes, outputSets(experiment));
}

bool fits(const Frame& frame, const Experiment& experiment) {
    const Matrix& codes = frame.data->targetCodes;
    return frame.data->inputCount() == inputCount(experiment) &&
           codes.cols() == std::ssize(experiment.classes) &&
           codes.rows() == std::ssize(outputNames(experiment));
}

void fitCorrections(Scene& scene) {
    Corrector corrector(scene.experiment);
    for (NetworkState& network : scene.networks) {
        if (network.frame && fits(*network.frame, scene.experiment)) {
            network.correction =
                corrector.correctionFor(network.rawPredictor(), network.frame->data->classFrequencies());
        }
    }
}

SceneScores scoreScene(const Scene& scene, TrainingSetScores extent) {
    const DecisionRule rule = decisionRule(scene.experiment);
    const bool overTrainingSet = extent == TrainingSetScores::Include && isOneOfM(scene.experiment);
    const auto divergenceOf = [](const Predictor& raw, const TrainingSet& set) {
        return priorDivergence(meanOutputs(raw, set.inputs), set.classFrequencies());
    };
    SceneScores scores{score(scene.truth->predictor(), *scene.truth, rule), {}};
    TrainingSetPtr data;
    for (const NetworkState& network : scene.networks) {
        Scores& own = scores.networks.emplace_back();
        if (network.isCurrent()) {
            const Predictor predictor = network.rawPredictor();
            data = network.frame->data;
            own = score(predictor, *scene.truth, rule, network.correction, onlyInputOf(network.frame->spec));
            own.priorDivergence = overTrainingSet ? divergenceOf(predictor, *data) : std::nullopt;
        }
    }
    if (scene.hasCurrentSpread()) {
        scores.bayes.biasSquared = scores.bayes.variance = 0;
        for (std::size_t i = 0; i < scores.networks.size(); ++i) {
            scores.networks[i].biasSquared = scene.spread->networks[i].totalBiasSquared;
            scores.networks[i].variance = scene.spread->networks[i].totalVariance;
        }
    }
    if (overTrainingSet) {
        data = data ? data : SharedData(dataSpec(scene.experiment)).get();
        // The best possible here is the curve that the training set teaches.
        scores.bayes.priorDivergence =
            divergenceOf([teaching = Teaching(dataSpec(scene.experiment))](
                             const Matrix& inputs) { return teaching.taught(inputs); },
                         *data);
    }
    return scores;
}

}  // namespace plab
