#include "core/live/kept_scores.h"

namespace plab {

SceneScores KeptScores::of(const Scene& scene, const ProgressCallback& onProgress) {
    const Experiment& experiment = scene.experiment;
    Spec spec{scene.truth, experiment.decision, experiment.words, positiveClass(experiment),
              scene.hasCurrentSpread()};
    if (bayes_.spec != spec) {
        bayes_ = {spec, bestScores(scene, TrainingSetScores::Skip)};
    }

    SceneScores scores{bayes_.scores, {}};
    networks_.resize(scene.networks.size());
    spec.spread = scene.hasCurrentSpread() ? scene.spread : nullptr;
    for (int i = 0; i < std::ssize(networks_); ++i) {
        spec.trained = scene.networks[i].isCurrent() ? scene.networks[i].trained : nullptr;
        spec.heldOut = worldSpec(experiment, experiment.decision.heldOut, i);
        if (networks_[i].spec != spec) {
            const ProgressCallback ofNetwork =
                partOfProgress(onProgress, i, static_cast<double>(networks_.size()));
            networks_[i] = {spec, networkScores(scene, i, TrainingSetScores::Skip, ofNetwork)};
        }
        scores.networks.push_back(networks_[i].scores);
    }
    return scores;
}

}  // namespace plab
