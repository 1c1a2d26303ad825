#include "core/base/thinning.h"
#include "core/networks/mlp/mlp_trainer.h"
#include "core/networks/timeline.h"

#include <array>

namespace plab {
namespace {

/// The priors go down from the strongest. Beyond the first, a network answers little but the class
/// frequencies.
constexpr std::array candidatePriors{100.0, 30.0, 10.0, 3.0, 1.0, 0.3, 0.1, 0.03};

/// Each part of a training set in turn is predicted by a network that is trained on the others.
class CrossValidation {
public:
    explicit CrossValidation(const TrainingSet& whole) {
        constexpr Index mostValues = 200'000;  // The best prior changes little with the number of samples
        const TrainingSet data = whole.subset(
            evenRows(whole.size(), std::max<Index>(2000, mostValues / (8 + whole.inputCount()))));
        const int count = data.size() < 2000 ? 5 : 3;
        for (int fold = 0; fold < count; ++fold) {
            const auto isLeftOut = [=](double place) { return static_cast<int>(place * count) == fold; };
            const std::vector<Index> leftOut = data.rowsByPlace(isLeftOut);
            if (!leftOut.empty() && std::ssize(leftOut) < data.size()) {
                folds_.push_back(
                    {data.subset(data.rowsByPlace(std::not_fn(isLeftOut))), data.subset(leftOut)});
            }
        }
    }

    /// The cross-entropy of every output, summed over the patterns that were left out.
    double lossOf(const MlpOptions& options, Seed seed, const ProgressCallback& onProgress) const {
        constexpr double surest = 1e-6;  // With less, one wrong pattern would decide the prior.
        double loss = 0;
        for (const auto& [trained, leftOut] : folds_) {
            const ModelPtr model =
                makeLbfgsTrainer(options, trained, seed)->advanceTo(options.iterations, onProgress).model;
            const Eigen::ArrayXXd outputs =
                model->predict(leftOut.inputs).array().max(surest).min(1 - surest);
            const Eigen::ArrayXXd targets = leftOut.targets(0, leftOut.size());
            loss -= (targets * outputs.log() + (1 - targets) * (1 - outputs).log()).sum();
        }
        return loss;
    }

private:
    struct Fold {
        TrainingSet trained;
        TrainingSet leftOut;
    };

    std::vector<Fold> folds_;
};

/// Weakens the prior down to 1, and from there until the loss has twice failed to fall clearly.
double bestPrior(MlpOptions options, const TrainingSet& data, Seed seed, const ProgressCallback& onProgress) {
    constexpr double clearGain = 1;  // In nats; less is chance
    const CrossValidation validation(data);
    std::size_t best = 0;
    double least = std::numeric_limits<double>::infinity();
    for (std::size_t i = 0; i < candidatePriors.size() && i <= std::max<std::size_t>(best + 2, 4); ++i) {
        options.weightPrior = candidatePriors.at(i);
        const double loss = validation.lossOf(
            options, seed, [&](double) { onProgress(static_cast<double>(i) / candidatePriors.size()); });
        if (loss < least - clearGain) {
            least = loss;
            best = i;
        }
    }
    return candidatePriors.at(best);
}

class SelfTuningTrainer final : public Trainer {
public:
    SelfTuningTrainer(MlpOptions options, TrainingSetPtr data, Seed seed)
        : options_(std::move(options)), data_(std::move(data)), seed_(seed) {
        // The prior would spend its iterations on flattening steeper nodes.
        options_.initialSlope = std::min(options_.initialSlope, 1.0);
        options_.weightPrior = 1;
        inner_ = makeLbfgsTrainer(options_, *data_, seed_);
    }

    std::int64_t stepsAt(int tick) const override { return inner_->stepsAt(tick); }

    Snapshot advanceTo(std::int64_t steps, const ProgressCallback& onProgress) override {
        if (steps > 0 && !std::exchange(hasChosen_, true)) {
            options_.weightPrior = bestPrior(options_, *data_, seed_, onProgress);
            inner_ = makeLbfgsTrainer(options_, *data_, seed_, true);
        }
        return inner_->advanceTo(steps, onProgress);
    }

private:
    MlpOptions options_;
    TrainingSetPtr data_;
    Seed seed_;
    std::unique_ptr<Trainer> inner_;  ///< The initial weights are the same under any prior
    bool hasChosen_ = false;
};

}  // namespace

std::unique_ptr<Trainer> makeSelfTuningTrainer(const MlpOptions& options, TrainingSetPtr data, Seed seed) {
    return std::make_unique<SelfTuningTrainer>(options, std::move(data), seed);
}

}  // namespace plab
