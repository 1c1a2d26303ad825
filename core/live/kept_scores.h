#pragma once

#include "core/runs/scene.h"

namespace plab {

/// Scores scenes one after another, and again only what has changed, so that another view of the same
/// networks costs nothing.
class KeptScores {
public:
    /// Leaves out the scores that take a pass over the training set.
    SceneScores of(const Scene& scene, const ProgressCallback& onProgress = neverCancel);

private:
    /// All that decides one row of scores.
    struct Spec {
        TruthPtr truth;
        DecisionSettings decision;
        std::vector<WordSpec> words;
        int positive = 0;
        bool hasDraws = false;
        WorldSpec heldOut;
        // The rest are empty for the Bayes rule.
        SpreadPtr spread;
        TrainedNetworkPtr trained;
        // A script's corrections may have been fitted to guesses, and then change when its answers come.
        std::map<std::string, double> calibration;
        std::vector<double> priorRatios;
        double setThreshold = 0;

        bool operator==(const Spec&) const = default;
    };
    struct Row {
        std::optional<Spec> spec;
        Scores scores;
    };

    Row bayes_;
    std::vector<Row> networks_;
};

}  // namespace plab
