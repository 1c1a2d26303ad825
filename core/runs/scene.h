#pragma once

#include "core/analysis/correction.h"
#include "core/analysis/scores.h"
#include "core/document/setup.h"
#include "core/runs/spread.h"
#include "core/runs/training_run.h"

namespace plab {

struct NetworkState {
    TrainedNetworkPtr trained;       ///< Null until the first one arrives
    bool stale = false;              ///< It was trained before an edit: drawn dimmed, and never scored
    std::optional<double> progress;  ///< Of a training that is taking long enough to notice
    std::string failure;             ///< Why it will not be trained, such as a lack of memory

    Correction correction;  ///< `fitCorrections` sets these two.
    std::optional<PredictionSets> sets;

    /// Both need `trained`.
    Predictor rawPredictor() const {
        return [model = trained->snapshot.model](const Matrix& inputs) { return model->predict(inputs); };
    }
    Predictor predictor() const {
        return [raw = rawPredictor(), fitted = correction](const Matrix& inputs) {
            return fitted.apply(raw(inputs));
        };
    }

    /// Returns each member's outputs after the correction. The network must have members.
    MemberOutputs members(const Matrix& inputs) const {
        return corrected(trained->snapshot.model->memberOutputs(inputs), correction);
    }

    bool hasMembers() const { return hasOutputs() && trained->snapshot.model->hasMembers(); }
    bool isRemote() const { return trained && trained->snapshot.model->isRemote(); }
    bool isCurrent() const { return trained && !stale; }
    bool hasOutputs() const { return trained && trained->snapshot.hasOutputs(); }
    /// Whether it has no outputs for this training set, but some from another to show dimmed.
    bool isOutOfDate() const { return trained && trained->snapshot.isOutOfDate; }
    /// Returns the temperature of its correction, times that of its recalibration. Without either it is 1.
    double temperature() const;

    /// What went wrong, to follow the network's name; empty if nothing did.
    std::string problem() const;
};

/// One moment of an experiment: all that figures and scores are computed from.
struct Scene {
    Experiment experiment;
    TruthPtr truth;
    std::vector<NetworkState> networks;  ///< In the order of the experiment's networks
    SpreadPtr spread;                    ///< Of repeated draws, if any
    bool isSpreadStale = false;

    std::optional<PredictionSets> bayesSets;  ///< `fitCorrections` sets it too.

    bool hasCurrentSpread() const { return spread && !isSpreadStale; }
};

/// The scene at the end of training, or at another tick, computed on this thread.
Scene finishedScene(const Experiment& experiment, bool withHistory = false,
                    const ProgressCallback& onProgress = neverCancel, int tick = lastTick);

/// Returns where its networks stand on the timeline.
int tickOf(const Scene& scene);

DecisionRule decisionRule(const Experiment& experiment);
TruthPtr truthOf(const Experiment& experiment, const ProgressCallback& onProgress = neverCancel);

/// Drops the trained networks and the draws that an experiment of another kind has left.
void dropForeignResults(Scene& scene);

/// Gives each network the corrections that the experiment asks for, and marks one that is out of date as
/// stale.
void fitCorrections(Scene& scene);

/// Whether to compute the scores that take a pass over the whole training set.
enum class TrainingSetScores : std::uint8_t { Skip, Include };

struct SceneScores {
    Scores bayes;                  ///< All absent for a table
    std::vector<Scores> networks;  ///< Empty scores for a network that is not current
    std::optional<Scores> guess;
};

Scores networkScores(const Scene& scene, std::size_t index, TrainingSetScores extent,
                     const ProgressCallback& onProgress = neverCancel);
Scores bestScores(const Scene& scene, TrainingSetScores extent);
SceneScores scoreScene(const Scene& scene, TrainingSetScores extent,
                       const ProgressCallback& onProgress = neverCancel);
/// Returns nothing if the setup has no guess that can be scored.
std::optional<Scores> guessScores(const Setup& setup, const Truth& truth);

}  // namespace plab
