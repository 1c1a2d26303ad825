#include "core/networks/early_stopping.h"

#include "core/base/text.h"
#include "core/base/thinning.h"
#include "core/networks/timeline.h"

namespace plab {
namespace {

class EarlyStopper final : public Trainer {
public:
    EarlyStopper(std::unique_ptr<Trainer> inner, TrainingSet keptBack)
        : inner_(std::move(inner)), keptBack_(std::move(keptBack)) {}

    std::int64_t stepsAt(int tick) const override { return inner_->stepsAt(tick); }

    Snapshot advanceTo(std::int64_t steps, const ProgressCallback& onProgress) override {
        for (; nextTick_ <= lastTick && stepsAt(nextTick_) <= steps; ++nextTick_) {
            if (nextTick_ == 0 ||
                (stepsAt(nextTick_) > stepsAt(nextTick_ - 1) && newest_.status == Status::Training)) {
                newest_ = inner_->advanceTo(stepsAt(nextTick_), [&](double) {
                    onProgress(static_cast<double>(nextTick_) / lastTick);
                });
                judgeNewest();
            }
        }
        Snapshot state = newest_;
        state.model = best_;
        state.validation = validation_;
        if (state.status != Status::Training) {
            state.note = "keeps its weights from " + state.counter.unit + " " +
                         countText(stepsAt(validation_.ticks[validation_.best]));
        }
        return state;
    }

private:
    void judgeNewest() {
        const Matrix misses =
            newest_.model->predictQuickly(keptBack_.inputs) - keptBack_.targets(0, keptBack_.size());
        validation_.ticks.push_back(nextTick_);
        validation_.costs.push_back(misses.squaredNorm() / static_cast<double>(keptBack_.size()));
        if (!best_ || validation_.costs.back() < validation_.costs[validation_.best]) {
            validation_.best = validation_.costs.size() - 1;
            best_ = newest_.model;
        }
    }

    std::unique_ptr<Trainer> inner_;
    TrainingSet keptBack_;
    int nextTick_ = 0;
    Snapshot newest_;
    ModelPtr best_;
    Validation validation_;
};

}  // namespace

std::unique_ptr<Trainer> stoppingEarly(double proportion, TrainingSetPtr data,
                                       const std::function<std::unique_ptr<Trainer>(TrainingSetPtr)>& make) {
    constexpr Index mostJudged = 20'000;
    const auto isKeptBack = [proportion](double place) {
        return place >= 1 - proportion;
    };  // Never the first row
    const std::vector<Index> rows = proportion > 0 ? data->rowsByPlace(isKeptBack) : std::vector<Index>();
    if (rows.empty()) {
        return make(std::move(data));
    }
    return std::make_unique<EarlyStopper>(
        make(std::make_shared<const TrainingSet>(data->subset(data->rowsByPlace(std::not_fn(isKeptBack))))),
        data->subset(rows).subset(evenRows(std::ssize(rows), mostJudged)));
}

}  // namespace plab
