#include "core/base/thinning.h"
#include "core/networks/encoded_trainer.h"
#include "core/networks/mlp/mlp_model.h"
#include "core/networks/mlp/mlp_trainer.h"
#include "core/networks/timeline.h"

#include <array>

namespace plab {
namespace {

/// The priors go down from the strongest. Beyond the first, a network answers little but the class
/// frequencies.
constexpr std::array candidatePriors{100.0, 30.0, 10.0, 3.0, 1.0, 0.3, 0.1, 0.03};
constexpr int middlePrior = 4;
constexpr double clearGain = 1;  // In nats; less is chance

/// The networks of every fold under one prior.
struct FoldFits {
    /// It is the cross-entropy of every output, summed over the patterns that were left out.
    double loss = 0;
    std::vector<Vector> weights;
};

/// Each part of a training set in turn is predicted by a network that is trained on the others.
class CrossValidation {
public:
    CrossValidation(const TrainingSet& data, MlpOptions options, Seed seed)
        : options_(std::move(options)), seed_(seed) {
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

    /// Networks that go on from those of a neighbouring prior need only a part of the iterations.
    FoldFits trial(int prior, const FoldFits* neighbour, const ProgressCallback& onProgress) const {
        constexpr double surest = 1e-6;  // With less, one wrong pattern would decide the prior.
        MlpOptions options = options_;
        options.weightPrior = candidatePriors.at(prior);
        if (neighbour != nullptr) {
            options.iterations = (options.iterations + 2) / 3;
        }
        FoldFits made;
        for (const auto& [trained, leftOut] : folds_) {
            const Vector start = neighbour != nullptr ? neighbour->weights[made.weights.size()] : Vector();
            const ModelPtr model = makeLbfgsTrainer(options, trained, seed_, false, start)
                                       ->advanceTo(options.iterations, onProgress)
                                       .model;
            const Eigen::ArrayXXd outputs =
                model->predict(leftOut.inputs).array().max(surest).min(1 - surest);
            const Eigen::ArrayXXd targets = leftOut.targets(0, leftOut.size());
            made.loss -= (targets * outputs.log() + (1 - targets) * (1 - outputs).log()).sum();
            made.weights.push_back(dynamic_cast<const MlpModel&>(*model).weights());
        }
        return made;
    }

private:
    struct Fold {
        TrainingSet trained;
        TrainingSet leftOut;
    };

    MlpOptions options_;
    Seed seed_;
    std::vector<Fold> folds_;
};

struct BestPrior {
    double prior = 1;
    double loss = std::numeric_limits<double>::infinity();
};

/// Walks both ways from the middle, since a strong prior leaves no hidden node for a weaker one to go on
/// from. A walk ends when it has twice failed to gain, or has lost much. The strongest prior wins that no
/// weaker one clearly beats.
BestPrior bestPrior(const CrossValidation& validation, const ProgressCallback& onProgress) {
    constexpr double clearLoss = 10;
    std::array<double, candidatePriors.size()> losses{};
    losses.fill(std::numeric_limits<double>::infinity());
    const FoldFits middle = validation.trial(middlePrior, nullptr, onProgress);
    losses.at(middlePrior) = middle.loss;
    for (const int way : {-1, 1}) {
        FoldFits last = middle;
        int failures = 0;
        for (int i = middlePrior + way; i >= 0 && i < std::ssize(losses) && failures < 2 &&
                                        last.loss < std::ranges::min(losses) + clearLoss;
             i += way) {
            last = validation.trial(i, &last, onProgress);
            failures = last.loss < std::ranges::min(losses) - way * clearGain ? 0 : failures + 1;
            losses.at(i) = last.loss;
        }
    }
    BestPrior best;
    for (std::size_t i = 0; i < losses.size(); ++i) {
        if (losses.at(i) < best.loss - clearGain) {
            best = {candidatePriors.at(i), losses.at(i)};
        }
    }
    return best;
}

Tuning bestTuning(const MlpOptions& options, const TrainingSet& whole, Seed seed,
                  const ProgressCallback& onProgress) {
    constexpr Index mostValues = 200'000;  // The best prior changes little with the number of samples
    const TrainingSet data =
        whole.subset(evenRows(whole.size(), std::max<Index>(2000, mostValues / (8 + whole.inputCount()))));
    const BestPrior plain = bestPrior({data, options, seed}, [&](double) { onProgress(0.25); });
    if (!options.triesSquares || data.inputCount() <= 2) {
        return {plain.prior};
    }
    const TrainingSet wider = data.withInputs(InputEncoding::withSquares(data.inputs).apply(data.inputs));
    if (wider.inputCount() == data.inputCount()) {
        return {plain.prior};
    }
    const BestPrior squared = bestPrior({wider, options, seed}, [&](double) { onProgress(0.5); });
    // Twice the inputs must gain more than chance would give them.
    constexpr double gainOfSquares = 5;
    return squared.loss < plain.loss - gainOfSquares ? Tuning{squared.prior, true} : Tuning{plain.prior};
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
        if (steps > 0 && !tuning_) {
            tuning_ =
                options_.keptTuning ? *options_.keptTuning : bestTuning(options_, *data_, seed_, onProgress);
            options_.weightPrior = tuning_->weightPrior;
            const auto make = [this](const TrainingSetPtr& seen) {
                return makeLbfgsTrainer(options_, *seen, seed_, true);
            };
            inner_ = tuning_->hasSquares ? onInputsAndSquares(*data_, make) : make(data_);
        }
        Snapshot state = inner_->advanceTo(steps, onProgress);
        state.tuning = tuning_;
        return state;
    }

private:
    MlpOptions options_;
    TrainingSetPtr data_;
    Seed seed_;
    std::unique_ptr<Trainer> inner_;  ///< The initial weights are the same under any prior
    std::optional<Tuning> tuning_;
};

}  // namespace

std::unique_ptr<Trainer> makeSelfTuningTrainer(const MlpOptions& options, TrainingSetPtr data, Seed seed) {
    return std::make_unique<SelfTuningTrainer>(options, std::move(data), seed);
}

}  // namespace plab
