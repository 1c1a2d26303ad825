#pragma once

#include <array>
#include <cstdint>
#include <functional>

#include "core/analysis/calibrators/calibrator.h"
#include "core/base/progress.h"
#include "core/networks/model.h"
#include "core/networks/timeline.h"
#include "core/problem/training_set.h"

namespace plab {

/// An unusable network is not scored, such as one whose outputs are for other inputs than it is asked about.
/// Nor is a script that the user has not chosen to run, or that has failed.
enum class Status : std::uint8_t { Training, Finished, Diverged, Unusable, Untrusted, Failed };

/// Returns the status as JSON and CSV write it.
inline const char* statusKey(Status status) {
    constexpr std::array keys{"training", "finished", "diverged", "unusable", "untrusted", "failed"};
    return keys.at(static_cast<std::size_t>(status));
}

/// The squared error on the patterns that early stopping keeps back.
struct Validation {
    std::vector<int> ticks;
    std::vector<double> costs;
    std::size_t best = 0;  ///< The place of the least, whose weights the network keeps
};

/// What a training counts, and how far it has counted at each tick.
struct StepCounter {
    std::string unit;  ///< Such as "update"
    std::function<std::int64_t(int tick)> countAt;
};

/// What cross-validation chose for a network.
struct Tuning {
    double weightPrior = 1;
    bool hasSquares = false;
    bool operator==(const Tuning&) const = default;
};

/// A real state of the training.
struct Snapshot {
    ModelPtr model;  ///< After divergence, the last sound model
    Status status = Status::Training;
    std::string progress;      ///< Such as "1,200 of 8,000 updates"
    std::string problem;       ///< After divergence: what happened and what to do about it
    std::string note;          ///< What else the user should know, to follow the network's name
    Validation validation;     ///< Empty without early stopping
    StepCounter counter;       ///< Empty if there is nothing to count
    CalibratorPtr calibrator;  ///< Of a recalibrated network
    Vector priors;             ///< That its outputs hold, if they are not the training set's
    bool isOutOfDate = false;  ///< It is unusable, but has the outputs of another training set to draw dimmed

    std::optional<Tuning> tuning;

    // A script may fail after its training, when it is asked for outputs.
    Status statusNow() const { return model && !model->failure().empty() ? Status::Failed : status; }
    std::string problemNow() const { return statusNow() != status ? model->failure() : problem; }
    bool hasOutputs() const { return statusNow() < Status::Unusable; }
};

using TrainingSetPtr = std::shared_ptr<const TrainingSet>;

/// Trains one network in steps: patterns, EM iterations or layers. Where it pauses never changes
/// a number. A trainer whose progress callback has thrown must be discarded.
class Trainer {
public:
    virtual ~Trainer() = default;

    /// How many steps are done at a tick of the timeline. Never decreases with the tick.
    virtual std::int64_t stepsAt(int tick) const = 0;
    /// Trains on until `steps` are done. That must be no fewer than in the previous call.
    virtual Snapshot advanceTo(std::int64_t steps, const ProgressCallback& onProgress) = 0;
};

}  // namespace plab
