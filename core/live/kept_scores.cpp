#include "core/live/kept_scores.h"

#include "core/networks/asking.h"

namespace plab {

SceneScores KeptScores::of(const Scene& scene, const ProgressCallback& onProgress) {
    const Experiment& experiment = scene.experiment;
    Spec spec{scene.truth, experiment.decision, experiment.words, positiveClass(experiment),
              scene.hasCurrentSpread()};
    if (experiment.decision.coverage) {
        spec.heldOut = worldSpec(experiment, experiment.decision.heldOut);
    }
    if (bayes_.spec != spec) {
        bayes_ = {spec, bestScores(scene, TrainingSetScores::Skip)};
    }

    SceneScores scores{bayes_.scores, {}};
    networks_.resize(scene.networks.size());
    spec.spread = scene.hasCurrentSpread() ? scene.spread : nullptr;
    for (int i = 0; i < std::ssize(networks_); ++i) {
        spec.trained = scene.networks[i].isCurrent() && scene.networks[i].hasOutputs()
                           ? scene.networks[i].trained
                           : nullptr;
        spec.heldOut = worldSpec(experiment, experiment.decision.heldOut, i);
        spec.calibration = scene.networks[i].correction.parameters();
        spec.priorRatios = toList(scene.networks[i].correction.priorRatios);
        spec.setThreshold = scene.networks[i].sets.value_or(PredictionSets()).threshold;
        if (networks_[i].spec != spec) {
            const ProgressCallback ofNetwork =
                partOfProgress(onProgress, i, static_cast<double>(networks_.size()));
            networks_[i] = {};
            try {
                // A score is never made of guesses.
                const AskingScope scope(AskingScope::mayWait() ? AskingScope::current() : Asking::Recall);
                networks_[i].scores = networkScores(scene, i, TrainingSetScores::Skip, ofNetwork);
                networks_[i].spec = spec;
            } catch (const Unanswered&) {
                networks_[i] = {};
            }
        }
        scores.networks.push_back(networks_[i].scores);
    }
    return scores;
}

}  // namespace plab
