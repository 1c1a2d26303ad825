#pragma once

#include "core/runs/scene.h"

namespace plab {

/// Scores scenes one after another, and again only what has changed, so that another view of the same
/// networks costs nothing.
class KeptScores {
public:
    /// Without those that take a pass over the training set.
    SceneScores of(const Scene& scene);

private:
    struct Scored {
        TrainedNetworkPtr trained;
        std::optional<Scores> scores;
    };

    TruthPtr truth_;
    DecisionSettings decision_;
    std::vector<WordSpec> words_;
    SpreadPtr spread_;
    Scores bayes_;
    std::vector<Scored> networks_;
};

}  // namespace plab
