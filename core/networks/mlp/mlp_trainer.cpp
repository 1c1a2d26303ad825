#include "core/networks/mlp/mlp_trainer.h"

#include <fmt/format.h>

#include <cmath>

#include "core/base/text.h"
#include "core/kernels/online_mlp.h"
#include "core/networks/early_stopping.h"
#include "core/networks/flush_denormals.h"
#include "core/networks/mlp/backprop.h"
#include "core/networks/mlp/initial_weights.h"
#include "core/networks/mlp/kernel_layout.h"
#include "core/networks/mlp/mlp_model.h"

namespace plab {
namespace {

/// Cubic, so that the start, where most changes, gets most of the timeline.
std::int64_t updatesAt(std::int64_t total, int tick) {
    const double fraction = std::pow(static_cast<double>(tick) / lastTick, 3);
    return std::min<std::int64_t>(total, std::max<std::int64_t>(tick, std::llround(fraction * total)));
}

/// Backpropagation after every pattern, in an order that is shuffled for each pass:
///   change = −step × gradient + momentum × previous change
class BackpropTrainer final : public Trainer {
public:
    BackpropTrainer(const MlpOptions& options, TrainingSetPtr data, Seed seed)
        : options_(options),
          data_(std::move(data)),
          shape_(data_->inputCount(), options, data_->outputCount()),
          total_(options.presentations(data_->size())),

          start_(initialWeights(shape_, options, *data_, seed).cast<float>()),
          weights_(start_),
          lastSound_(start_),
          network_(kernelLayout(shape_), start_.data()),
          targets_(data_->outputCount(), checkEvery),
          inputs_(data_->inputCount(), checkEvery),
          order_(data_->size(), seed) {}

    std::int64_t stepsAt(int tick) const override { return updatesAt(total_, tick); }

    Snapshot advanceTo(std::int64_t steps, const ProgressCallback& onProgress) override {
        [[maybe_unused]] const FlushDenormals flush;
        while (shown_ < steps && !diverged_) {
            onProgress(static_cast<double>(shown_) / static_cast<double>(steps));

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
    void present(std::int64_t count) {
        std::array<std::int32_t, checkEvery> patterns{};
        order_.take(std::span(patterns).first(count));
        for (std::int64_t i = 0; i < count; ++i) {
            const Index pattern = patterns.at(i);
            for (Index d = 0; d < inputs_.rows(); ++d) {
                inputs_(d, i) = static_cast<float>(data_->standardInputs(d, pattern));
            }
            for (Index m = 0; m < targets_.rows(); ++m) {
                targets_(m, i) = static_cast<float>(data_->target(m, pattern));
            }
        }
        network_.layout.cost.power = powerAt(options_, shown_, total_);
        network_.train({inputs_.data(), targets_.data(), static_cast<std::size_t>(count)},
                       ratesOf(options_, shown_, total_));
        network_.copyWeights(weights_.data());
        shown_ += count;
    }

    bool isSound() const { return (weights_.array().abs() - start_.array().abs() < runaway).all(); }

    Snapshot snapshot() const {
        const Eigen::VectorXf& sound = isSound() ? weights_ : lastSound_;
        Snapshot state{.model = std::make_shared<MlpModel>(shape_, sound.cast<double>(), data_->standardiser),
                       .status = shown_ == total_ ? Status::Finished : Status::Training,
                       .progress = shownText(shown_, total_),
                       .counter = {"update", std::bind_front(updatesAt, total_)}};
        if (diverged_) {
            state.status = Status::Diverged;
            state.problem = fmt::format("diverged after {}: lower the step size or the momentum",
                                        countText(shown_, "update"));
        }
        return state;
    }

    MlpOptions options_;
    TrainingSetPtr data_;
    MlpShape shape_;
    std::int64_t total_;

    Eigen::VectorXf start_;
    Eigen::VectorXf weights_;
    Eigen::VectorXf lastSound_;
    kernels::OnlineMlp network_;
    Eigen::MatrixXf targets_;  ///< These two are of the next few patterns
    Eigen::MatrixXf inputs_;
    PatternOrder order_;
    std::int64_t shown_ = 0;
    bool diverged_ = false;
};

}  // namespace

std::unique_ptr<Trainer> MlpOptions::makeTrainer(TrainingSetPtr data, Seed seed) const {
    return stoppingEarly(earlyStopping, std::move(data),
                         [this, seed](TrainingSetPtr trained) -> std::unique_ptr<Trainer> {
                             if (optimizer == Optimizer::Backprop) {
                                 return std::make_unique<BackpropTrainer>(*this, std::move(trained), seed);
                             }
                             return weightPrior ? makeLbfgsTrainer(*this, *trained, seed)
                                                : makeSelfTuningTrainer(*this, std::move(trained), seed);
                         });
}

}  // namespace plab
