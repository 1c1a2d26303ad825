#include "core/networks/growing_trainer.h"

#include "core/base/text.h"
#include "core/networks/timeline.h"

namespace plab {
namespace {

constexpr int growthLevels = 40;

std::int64_t levelAt(int tick) {
    return tick * growthLevels / lastTick;
}

/// The samples grow by equal factors, from a few for each class.
double proportionAt(const TrainingSet& data, std::int64_t level) {
    const double first =
        std::min(1.0, 3 * static_cast<double>(data.targetCodes.cols()) / static_cast<double>(data.size()));
    return std::pow(first, 1 - static_cast<double>(level) / growthLevels);
}

class GrowingTrainer final : public Trainer {
public:
    GrowingTrainer(TrainingSetPtr data, Fitter fit) : data_(std::move(data)), fit_(std::move(fit)) {}

    std::int64_t stepsAt(int tick) const override { return levelAt(tick); }

    Snapshot advanceTo(std::int64_t steps, const ProgressCallback& onProgress) override {
        const double proportion = proportionAt(*data_, steps);
        const TrainingSetPtr seen =
            proportion >= 1 ? data_
                            : std::make_shared<const TrainingSet>(data_->subset(data_->rowsByPlace(
                                  [proportion](double place) { return place < proportion; })));
        onProgress(0);
        return {
            .model = fit_(seen, onProgress),
            .status = steps == growthLevels ? Status::Finished : Status::Training,
            .progress = "fitted to " + countText(seen->size()) + " of " + countText(data_->size(), "sample"),
            .counter = {"sample", [data = data_](int tick) -> std::int64_t {
                            return std::llround(proportionAt(*data, levelAt(tick)) *
                                                static_cast<double>(data->size()));
                        }}};
    }

private:
    TrainingSetPtr data_;
    Fitter fit_;
};

}  // namespace

std::unique_ptr<Trainer> onGrowingSubsets(TrainingSetPtr data, Fitter fit) {
    return std::make_unique<GrowingTrainer>(std::move(data), std::move(fit));
}

}  // namespace plab
