#include "core/live/kept_scores.h"

namespace plab {

SceneScores KeptScores::of(const Scene& scene) {
    const SpreadPtr spread = scene.hasCurrentSpread() ? scene.spread : nullptr;
    if (truth_ != scene.truth || decision_ != scene.experiment.decision || words_ != scene.experiment.words ||
        !spread != !spread_) {
        bayes_ = bestScores(scene, TrainingSetScores::Skip);
        truth_ = scene.truth;
        decision_ = scene.experiment.decision;
        words_ = scene.experiment.words;
        networks_.clear();
    }
    if (std::exchange(spread_, spread) != spread) {
        networks_.clear();
    }
    networks_.resize(scene.networks.size());
    SceneScores scores{bayes_, {}};
    for (std::size_t i = 0; i < networks_.size(); ++i) {
        const TrainedNetworkPtr trained = scene.networks[i].isCurrent() ? scene.networks[i].trained : nullptr;
        if (!networks_[i].scores || networks_[i].trained != trained) {
            networks_[i] = {trained, networkScores(scene, i, TrainingSetScores::Skip)};
        }
        scores.networks.push_back(*networks_[i].scores);
    }
    return scores;
}

}  // namespace plab
