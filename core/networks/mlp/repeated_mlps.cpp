#include "core/kernels/side_by_side.h"
#include "core/networks/flush_denormals.h"
#include "core/networks/mlp/backprop.h"
#include "core/networks/mlp/initial_weights.h"
#include "core/networks/mlp/kernel_layout.h"
#include "core/networks/mlp/mlp_model.h"

namespace plab {
namespace {

/// Writes the inputs and targets of the next `count` patterns, `stride` apart.
void gatherPatterns(const TrainingSet& data, const Eigen::MatrixXf& targets, PatternOrder& order,
                    std::int64_t count, float* into, Index stride) {
    Index place = 0;
    for (std::int64_t n = 0; n < count; ++n) {
        const Index pattern = order.next();
        for (Index d = 0; d < data.inputCount(); ++d) {
            into[stride * place++] = static_cast<float>(data.standardInputs(d, pattern));
        }
        for (Index m = 0; m < targets.rows(); ++m) {
            into[stride * place++] = targets(m, data.labels[pattern]);
        }
    }
}

}  // namespace

int MlpOptions::repeatsAtOnce() const {
    // Larger layers fill the vectors by themselves, and several of them would outgrow the cache.
    const bool gains = optimizer == Optimizer::Backprop && hidden.size() == 1 && hidden[0] <= 64;
    return gains ? static_cast<int>(kernels::SideBySide::lanes()) : 1;
}

std::vector<std::optional<Snapshot>> MlpOptions::trainSideBySide(std::span<const Repeat> repeats,
                                                                 const Checkpoint& checkpoint) const {
    const TrainingSet& first = *repeats.front().data;
    const MlpShape shape(first.inputCount(), *this, first.outputCount());
    const auto lanes = static_cast<Index>(kernels::SideBySide::lanes());
    const Index used = std::ssize(repeats);
    kernels::SideBySide networks(kernelLayout(shape));
    Eigen::Map<Eigen::ArrayXXf> weights(networks.weights.data(), lanes, shape.weightCount);
    std::vector<PatternOrder> orders;
    for (Index lane = 0; lane < used; ++lane) {
        weights.row(lane) =
            plab::initialWeights(shape, *this, *repeats[lane].data, repeats[lane].seed).cast<float>();
        orders.emplace_back(first.size(), repeats[lane].seed);
    }
    const Eigen::ArrayXXf start = weights;
    const Eigen::MatrixXf targets = first.targetCodes.cast<float>();
    const std::int64_t total = presentations(first.size());
    kernels::Floats patterns(checkEvery * (first.inputCount() + first.outputCount()) * lanes);
    std::vector<bool> isSound(used, true);

    [[maybe_unused]] const FlushDenormals flush;
    for (std::int64_t shown = 0; shown < total; shown += checkEvery) {
        checkpoint(static_cast<double>(shown) / static_cast<double>(total));
        const std::int64_t count = std::min(checkEvery, total - shown);
        for (Index lane = 0; lane < used; ++lane) {
            gatherPatterns(*repeats[lane].data, targets, orders[lane], count, &patterns[lane], lanes);
        }
        networks.train(patterns.data(), count, ratesOf(*this, shown, total));
        for (Index lane = 0; lane < used; ++lane) {
            isSound[lane] =
                isSound[lane] && (weights.row(lane).abs() - start.row(lane).abs() < runaway).all();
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
