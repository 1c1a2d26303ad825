#include <fmt/format.h>

#include "core/base/text.h"
#include "core/kernels/batch_gradient.h"
#include "core/networks/flush_denormals.h"
#include "core/networks/mlp/initial_weights.h"
#include "core/networks/mlp/kernel_layout.h"
#include "core/networks/mlp/lbfgs.h"
#include "core/networks/mlp/mlp_model.h"
#include "core/networks/mlp/mlp_trainer.h"
#include "core/networks/timeline.h"

namespace plab {
namespace {

/// Quadratic, so that the first iterations, which change most, get most of the timeline.
std::int64_t iterationsAt(std::int64_t total, int tick) {
    return (total * tick * tick + lastTick * lastTick - 1) / (lastTick * lastTick);
}

kernels::PatternColumns columnsOf(const TrainingSet& data, const kernels::MlpLayout& layout) {
    CancelScope::stopIfCancelled();
    const Eigen::MatrixXf inputs = data.standardInputs.cast<float>();
    CancelScope::stopIfCancelled();
    const Eigen::MatrixXf targets = data.targets(0, data.size()).cast<float>();
    return {{inputs.data(), targets.data(), data.labels.size()}, layout};
}

/// Returns the unit in which the optimiser counts each weight. Without hidden nodes nothing bounds a far
/// sample's effect, so the weights of an input with heavy tails get a unit that is small enough for its
/// farthest samples.
Vector weightUnits(const MlpShape& shape, const TrainingSet& data) {
    Vector units = Vector::Ones(shape.weightCount);
    if (data.hasHeavyTails && shape.layers.size() == 1) {
        const Array spreads = data.standardInputs.array().square().rowwise().mean().sqrt().max(1);
        shape.layers.front().in(units).leftCols(spreads.size()).rowwise() =
            spreads.inverse().matrix().transpose();
    }
    return units;
}

/// Minimises the mean cost over the whole training set, plus the decay of the weights.
class LbfgsTrainer final : public Trainer {
public:
    LbfgsTrainer(const MlpOptions& options, const TrainingSet& data, Seed seed, bool isChosen,
                 const Vector& start)
        : prior_{options.weightPrior.value() + options.weightDecay * static_cast<double>(data.size()),
                 isChosen ? options.weightPrior : std::nullopt},
          iterations_(options.iterations),
          gentleIterations_(options.gentleSteps(iterations_)),
          shape_(data.inputCount(), options, data.outputCount()),
          layout_(kernelLayout(shape_)),
          patterns_(columnsOf(data, layout_)),
          count_(static_cast<double>(data.size())),
          standardiser_(data.standardiser),
          decays_(Vector::Zero(shape_.weightCount)),
          units_(weightUnits(shape_, data)),
          optimiser_(start.size() > 0 ? Vector(start.cwiseQuotient(units_))
                                      : initialWeights(shape_, options, data, seed)) {
        for (const MlpLayer& layer : shape_.layers) {
            decays_.segment(layer.offset, layer.nodes * layer.inputs)
                .setConstant(options.weightDecay + options.weightPrior.value() / count_);
        }
    }

    std::int64_t stepsAt(int tick) const override { return iterationsAt(iterations_, tick); }

    Snapshot advanceTo(std::int64_t steps, const ProgressCallback& onProgress) override {
        [[maybe_unused]] const FlushDenormals flush;
        const auto objective = [&](const Vector& point, Vector& gradient) {
            const double cost = costAt(point.cwiseProduct(units_), gradient, [&] {
                onProgress(static_cast<double>(done_) / static_cast<double>(steps));
            });
            gradient.array() *= units_.array();
            return cost;
        };
        while (done_ < steps && !hasStopped_ && !hasSettled_) {
            const bool isGentle = done_ < gentleIterations_;
            if (done_ == gentleIterations_) {
                optimiser_ = Lbfgs(optimiser_.point());
            }
            layout_.cost.power = isGentle ? 2 : static_cast<float>(shape_.power);
            if (optimiser_.iterate(objective) == Lbfgs::Outcome::Stepped || isGentle) {
                ++done_;
                if (!isGentle) {
                    costs_.push_back(optimiser_.value() * count_);
                    hasSettled_ = hasSettled();
                }
            } else {
                hasStopped_ = true;
            }
        }
        return snapshot();
    }

private:
    /// With hidden nodes the cost creeps down almost for ever. Once ten iterations gain less than half a nat
    /// over all the samples, no statistical test could tell the networks apart.
    bool hasSettled() const {
        constexpr std::size_t span = 10;
        constexpr double leastGain = 0.5;
        return shape_.layers.size() > 1 && prior_.precision > 0 && costs_.size() > span &&
               costs_[costs_.size() - 1 - span] - costs_.back() < leastGain;
    }

    Snapshot snapshot() const {
        Snapshot state{.model = std::make_shared<MlpModel>(shape_, optimiser_.point().cwiseProduct(units_),
                                                           standardiser_, prior_),
                       .status = hasStopped_ || hasSettled_ || done_ == iterations_ ? Status::Finished
                                                                                    : Status::Training,
                       .progress = fmt::format("L-BFGS iteration {} of {}", done_, iterations_),
                       .counter = {"iteration", std::bind_front(iterationsAt, iterations_)}};
        if (hasStopped_ && optimiser_.isOnSlope()) {
            state.progress = fmt::format("stuck at iteration {}", done_);
            state.problem = fmt::format("got stuck at iteration {}, short of a minimum of its cost", done_);
        } else if (hasStopped_ || hasSettled_) {
            state.progress = fmt::format("converged at iteration {}", done_);
        } else if (done_ == iterations_ && shape_.layers.size() == 1 && optimiser_.isOnSlope()) {
            // Only without hidden nodes is there one minimum, which a user expects it to reach.
            state.problem =
                fmt::format("had not converged at its limit of {}", countText(done_, "iteration"));
        }
        return state;
    }

    double costAt(const Vector& weights, Vector& gradient, const std::function<void()>& onProgress) const {
        const std::size_t blocksPerPause = std::max<std::size_t>(1, 100'000 / weights.size());
        const Eigen::VectorXf single = weights.cast<float>();
        gradient.setZero(weights.size());
        double cost = 0;
        for (std::size_t first = 0; first < patterns_.blocks; first += blocksPerPause) {
            onProgress();
            cost += kernels::addBatchGradient(layout_, single.data(), patterns_, first,
                                              std::min(first + blocksPerPause, patterns_.blocks),
                                              gradient.data());
        }
        gradient = gradient / count_ + decays_.cwiseProduct(weights);
        return cost / count_ + decays_.dot(weights.cwiseAbs2()) / 2;
    }

    WeightPrior prior_;
    std::int64_t iterations_;
    std::int64_t gentleIterations_;
    MlpShape shape_;
    kernels::MlpLayout layout_;
    kernels::PatternColumns patterns_;
    double count_;
    Standardiser standardiser_;
    Vector decays_;  ///< 0 for the biases
    Vector units_;
    Lbfgs optimiser_;
    std::int64_t done_ = 0;
    bool hasStopped_ = false;
    bool hasSettled_ = false;
    std::vector<double> costs_;  ///< It has the summed cost after each iteration.
};

}  // namespace

std::unique_ptr<Trainer> makeLbfgsTrainer(const MlpOptions& options, const TrainingSet& data, Seed seed,
                                          bool isChosen, const Vector& start) {
    return std::make_unique<LbfgsTrainer>(options, data, seed, isChosen, start);
}

}  // namespace plab
