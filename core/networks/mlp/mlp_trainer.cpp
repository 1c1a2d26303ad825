#include "core/networks/mlp/mlp_trainer.h"

#include <fmt/core.h>

#include <cmath>
#include <numeric>

#include "core/base/text.h"
#include "core/networks/flush_denormals.h"
#include "core/networks/mlp/backpropagation.h"
#include "core/networks/mlp/initial_weights.h"
#include "core/networks/mlp/mlp_model.h"

namespace plab {
namespace {

/// Backpropagation after every pattern, in an order that is shuffled for each pass:
///   change = −step × gradient + momentum × previous change
class BackpropTrainer final : public Trainer {
public:
    BackpropTrainer(const MlpOptions& options, TrainingSetPtr data, Seed seed)
        : options_(options),
          data_(std::move(data)),
          shape_(data_->inputCount(), options, data_->outputCount()),
          total_(options.presentations(data_->size())),
          backpropagation_(shape_, options.weightDecay),
          start_(initialWeights(shape_, options, *data_, seed).cast<float>()),
          weights_(start_),
          lastSound_(start_),
          change_(Eigen::VectorXf::Zero(shape_.weightCount)),
          shuffling_(seed, Purpose::Shuffling),
          order_(data_->size()) {
        std::iota(order_.begin(), order_.end(), 0);
    }

    /// Cubic, so that the start, where most changes, gets most of the timeline.
    std::int64_t stepsAt(int tick) const override {
        const double share = std::pow(static_cast<double>(tick) / lastTick, 3);
        return std::min<std::int64_t>(total_, std::max<std::int64_t>(tick, std::llround(share * total_)));
    }

    Snapshot advanceTo(std::int64_t steps, const Checkpoint& checkpoint) override {
        [[maybe_unused]] const FlushDenormals flush;
        while (shown_ < steps && !diverged_) {
            checkpoint(static_cast<double>(shown_) / static_cast<double>(steps));
            // Health is judged at fixed counts only, so that where training pauses cannot matter.
            const std::int64_t nextCheck = std::min(total_, (shown_ / checkEvery + 1) * checkEvery);
            present(std::min(steps, nextCheck) - shown_);
            if (shown_ == nextCheck) {
                diverged_ = !isSound();
                if (!diverged_) {
                    lastSound_ = weights_;
                }
            }
        }
        return snapshot();
    }

private:
    static constexpr std::int64_t checkEvery = 100;
    /// A weight this far from its start has run away, although sigmoids may keep it finite for ever.
    static constexpr float runaway = 1000;

    void present(std::int64_t count) {
        const auto momentum = static_cast<float>(options_.momentum);
        for (const std::int64_t end = shown_ + count; shown_ < end; ++shown_) {
            if (shown_ % data_->size() == 0) {
                shuffling_.shuffle(order_);
            }
            const Index pattern = order_[shown_ % data_->size()];
            change_ =
                momentum * change_ -
                currentStep() * backpropagation_.gradient(weights_, data_->standardInputs.col(pattern),
                                                          data_->targetCodes.col(data_->labels[pattern]));
            weights_ += change_;
        }
    }

    float currentStep() const {
        const double left = 1 - static_cast<double>(shown_) / static_cast<double>(total_);
        return static_cast<float>(options_.step * (options_.schedule == Schedule::Linear ? left : 1));
    }

    bool isSound() const { return ((weights_ - start_).array().abs() < runaway).all(); }

    Snapshot snapshot() const {
        const Eigen::VectorXf& sound = isSound() ? weights_ : lastSound_;
        Snapshot state{
            .model = std::make_shared<MlpModel>(shape_, sound.cast<double>(), data_->standardiser),
            .status = shown_ == total_ ? Status::Finished : Status::Training,
            .progress = fmt::format("{} of {} shown", countText(shown_), countText(total_, "sample"))};
        if (diverged_) {
            state.status = Status::Diverged;
            state.problem = fmt::format("diverged after {}: lower the step size or the momentum",
                                        countText(shown_, "sample"));
        }
        return state;
    }

    MlpOptions options_;
    TrainingSetPtr data_;
    MlpShape shape_;
    std::int64_t total_;
    Backpropagation<float> backpropagation_;
    Eigen::VectorXf start_;
    Eigen::VectorXf weights_;
    Eigen::VectorXf lastSound_;
    Eigen::VectorXf change_;
    RandomStream shuffling_;
    std::vector<std::int32_t> order_;
    std::int64_t shown_ = 0;
    bool diverged_ = false;
};

}  // namespace

std::unique_ptr<Trainer> makeTrainer(const MlpOptions& options, TrainingSetPtr data, Seed seed) {
    return std::make_unique<BackpropTrainer>(options, std::move(data), seed);
}

}  // namespace plab
