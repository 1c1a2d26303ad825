#include "core/experiment/scene.h"

namespace plab {

Scene finishedScene(const Experiment& experiment, bool withHistory, const Checkpoint& checkpoint) {
    Scene scene{experiment, std::make_shared<const Truth>(experiment.classes), {}};
    for (FramePtr& frame : trainNetworks(experiment, withHistory ? scene.truth : nullptr, checkpoint)) {
        scene.networks.push_back({.frame = std::move(frame)});
    }
    return scene;
}

DecisionRule decisionRule(const Experiment& experiment) {
    const Index count = std::ssize(experiment.classes);
    return {Matrix::Ones(count, count) - Matrix::Identity(count, count), experiment.decision.rejectBelow};
}

Predictor predictorOf(const ModelPtr& model) {
    return [model](const Matrix& inputs) { return model->predict(inputs); };
}

SceneScores scoreScene(const Scene& scene, TrainingSetScores extent) {
    const DecisionRule rule = decisionRule(scene.experiment);
    const bool overTrainingSet = extent == TrainingSetScores::Include;
    SceneScores scores{score(scene.truth->predictor(), *scene.truth, rule), {}};
    TrainingSetPtr data;
    for (const NetworkState& network : scene.networks) {
        Scores& own = scores.networks.emplace_back();
        if (network.isCurrent()) {
            const Predictor predictor = predictorOf(network.frame->snapshot.model);
            data = network.frame->data;
            own = score(predictor, *scene.truth, rule);
            own.priorDivergence = overTrainingSet ? priorDivergence(predictor, *data) : std::nullopt;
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
        scores.bayes.priorDivergence = priorDivergence(scene.truth->predictor(), *data);
    }
    return scores;
}

}  // namespace plab
