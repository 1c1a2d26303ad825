#include "core/kernels/side_by_side.h"
#include "core/networks/flush_denormals.h"
#include "core/networks/mlp/backprop.h"
#include "core/networks/mlp/initial_weights.h"
#include "core/networks/mlp/kernel_layout.h"
#include "core/networks/mlp/mlp_model.h"
#include "core/problem/kept_numbers.h"

namespace plab {
namespace {

/// Hands one lane its patterns.
class LaneFeed {
public:
    LaneFeed(const Repeat& repeat, std::int64_t total)
        : data_(*repeat.data),
          inputs_(data_.standardInputs.cast<float>()),
          targets_((data_.softTargets.size() > 0 ? data_.softTargets : data_.targetCodes).cast<float>()),
          kept_(repeat.kept != nullptr ? repeat.kept->order(data_.size(), repeat.seed, total) : nullptr) {
        if (!kept_) {
            order_.emplace(data_.size(), repeat.seed);
        }
    }

    /// Writes the inputs and targets of the `count` patterns after the first `shown`, `stride` apart.
    void gather(std::int64_t shown, std::int64_t count, float* into, Index stride) {
        std::array<std::int32_t, checkEvery> fresh{};
        if (order_) {
            order_->take(std::span(fresh).first(count));
        }
        const std::span<const std::int32_t> patterns(kept_ ? &(*kept_)[shown] : fresh.data(), count);
        if (inputs_.rows() == 1 && targets_.rows() == 2) {
            write<1, 2>(patterns, into, stride);
        } else if (inputs_.rows() == 1 && targets_.rows() == 3) {
            write<1, 3>(patterns, into, stride);
        } else {
            write<0, 0>(patterns, into, stride);
        }
    }

private:
    /// The paper's sizes are known when it is compiled, and 0 stands for any.
    template <Index Inputs, Index Outputs>
    void write(std::span<const std::int32_t> patterns, float* into, Index stride) const {
        const Index inputs = Inputs > 0 ? Inputs : inputs_.rows();
        const Index outputs = Outputs > 0 ? Outputs : targets_.rows();
        const bool isSoft = data_.softTargets.size() > 0;
        for (const Index pattern : patterns) {
            const float* const own = inputs_.data() + pattern * inputs;
            const float* const wanted =
                targets_.data() + (isSoft ? pattern : data_.labels[pattern]) * outputs;
            for (Index d = 0; d < inputs; ++d, into += stride) {
                *into = own[d];
            }
            for (Index m = 0; m < outputs; ++m, into += stride) {
                *into = wanted[m];
            }
        }
    }

    const TrainingSet& data_;
    Eigen::MatrixXf inputs_;
    Eigen::MatrixXf targets_;  ///< Of each class, or if they are soft, of each pattern
    std::shared_ptr<const KeptNumbers::Order> kept_;
    std::optional<PatternOrder> order_;
};

}  // namespace

int MlpOptions::repeatsAtOnce() const {
    // Larger layers fill the vectors by themselves, and several of them would outgrow the cache.
    const bool gains =
        optimizer == Optimizer::Backprop && hidden.size() == 1 && hidden[0] <= 64 && earlyStopping == 0;
    return gains ? static_cast<int>(kernels::SideBySide::lanes()) : 1;
}

std::vector<std::optional<Snapshot>> MlpOptions::trainSideBySide(std::span<const Repeat> repeats,
                                                                 const ProgressCallback& onProgress) const {
    const TrainingSet& first = *repeats.front().data;
    const MlpShape shape(first.inputCount(), *this, first.outputCount());
    const auto lanes = static_cast<Index>(kernels::SideBySide::lanes());
    const Index used = std::ssize(repeats);
    kernels::SideBySide networks(kernelLayout(shape));
    Eigen::Map<Eigen::ArrayXXf> weights(networks.weights.data(), lanes, shape.weightCount);
    const std::int64_t total = presentations(first.size());
    std::vector<LaneFeed> feeds;
    for (Index lane = 0; lane < used; ++lane) {
        weights.row(lane) =
            plab::initialWeights(shape, *this, *repeats[lane].data, repeats[lane].seed).cast<float>();
        feeds.emplace_back(repeats[lane], total);
    }
    const Eigen::ArrayXXf bounds = weights.abs() + runaway;
    kernels::Floats patterns((checkEvery + 1) * (first.inputCount() + first.outputCount()) * lanes);
    std::vector<bool> isSound(used, true);

    [[maybe_unused]] const FlushDenormals flush;
    for (std::int64_t shown = 0; shown < total; shown += checkEvery) {
        onProgress(static_cast<double>(shown) / static_cast<double>(total));
        const std::int64_t count = std::min(checkEvery, total - shown);
        for (Index lane = 0; lane < used; ++lane) {
            feeds[lane].gather(shown, count, &patterns[lane], lanes);
        }
        networks.layout.cost.power = powerAt(*this, shown, total);
        networks.train(patterns.data(), count, ratesOf(*this, shown, total));
        // Twice the sum of what is over the bounds, which is quicker than comparing and keeps a NaN.
        const bool areAllSound = ((weights.abs() - bounds).abs() + (weights.abs() - bounds)).sum() == 0;
        for (Index lane = 0; lane < used && !areAllSound; ++lane) {
            isSound[lane] = isSound[lane] && (weights.row(lane).abs() < bounds.row(lane)).all();
        }
    }
    std::vector<std::optional<Snapshot>> finished(used);
    for (Index lane = 0; lane < used; ++lane) {
        if (isSound[lane]) {
            finished[lane] =
                Snapshot{std::make_shared<MlpModel>(shape, weights.row(lane).transpose().cast<double>(),
                                                    repeats[lane].data->standardiser),
                         Status::Finished, shownText(total, total)};
        }
    }
    return finished;
}

}  // namespace plab
