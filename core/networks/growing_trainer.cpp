#include "core/networks/growing_trainer.h"

#include "core/base/text.h"
#include "core/base/thinning.h"
#include "core/networks/timeline.h"

namespace plab {
namespace {

class GrowingTrainer final : public Trainer {
public:
    GrowingTrainer(TrainingSetPtr data, Fitter fit) : data_(std::move(data)), fit_(std::move(fit)) {}

    std::int64_t stepsAt(int tick) const override { return tick * levels / lastTick; }

    /// The samples grow by equal factors, from a few for each class.
    Snapshot advanceTo(std::int64_t steps, const Checkpoint& checkpoint) override {
        const auto size = static_cast<double>(data_->size());
        const double first = std::min(1.0, 3 * static_cast<double>(data_->targetCodes.cols()) / size);
        const double share = std::pow(first, 1 - static_cast<double>(steps) / levels);
        const TrainingSetPtr seen =
            share >= 1 ? data_
                       : std::make_shared<const TrainingSet>(data_->subset(
                             rowsByPlace(data_->size(), [share](double place) { return place < share; })));
        checkpoint(0);
        return {
            .model = fit_(seen, checkpoint),
            .status = steps == levels ? Status::Finished : Status::Training,
            .progress = "fitted to " + countText(seen->size()) + " of " + countText(data_->size(), "sample")};
    }

private:
    static constexpr int levels = 40;

    TrainingSetPtr data_;
    Fitter fit_;
};

}  // namespace

std::unique_ptr<Trainer> onGrowingShares(TrainingSetPtr data, Fitter fit) {
    return std::make_unique<GrowingTrainer>(std::move(data), std::move(fit));
}

}  // namespace plab
