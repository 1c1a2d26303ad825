#include "core/live/live_spread.h"

#include "core/base/machine.h"

namespace plab {

void LiveSpread::request(const Experiment& experiment, const PlaneChoice& plane,
                         const std::shared_ptr<SharedTruth>& truth, bool isDragged) {
    if (experiment.draws.count == 1) {
        clear();
        return;
    }
    SpreadSpec spec(experiment, plane);
    if (spec == wanted_ && (isDragged || scores_ == DrawScores::Include)) {
        return;
    }
    wanted_ = std::move(spec);
    scores_ = isDragged ? DrawScores::Skip : DrawScores::Include;
    isCurrent_ = spread_ && spread_->spec == wanted_;
    if (!isDragged) {
        worker_.abandon();
    }
    worker_.submit([=, this, scores = scores_, number = ++requests_](const ProgressCallback& onProgress) {
        return compute(experiment, plane, {&store_, truth->get(onProgress), scores}, number, onProgress);
    });
}

/// The first draws are shown as soon as they make a fan, unless the rest are about to follow.
SpreadPtr LiveSpread::compute(const Experiment& experiment, const PlaneChoice& plane, DrawOptions options,
                              int request, const ProgressCallback& onProgress) {
    using namespace std::chrono_literals;
    constexpr int fan = 8;
    const Clock::time_point start = Clock::now();
    std::optional<Clock::time_point> shownAt;
    const ProgressCallback unlessSuperseded = [&](double done) {
        onProgress(done);
        if (requests_ != request && (shownAt || Clock::now() - start > 400ms)) {
            throw Cancelled{};
        }
    };
    options.onNews = [&](const SpreadBuilder& builder) {
        const Clock::duration waited = Clock::now() - shownAt.value_or(start);
        const bool isDue = shownAt ? waited > 150ms : waited > (builder.count() >= fan ? 45ms : 110ms);
        if (isDue && builder.count() > 1 && builder.count() < experiment.draws.count) {
            worker_.publish(builder.summary());
            shownAt = Clock::now();
        }
    };
    return computeSpread(experiment, plane, coreCount(), unlessSuperseded, options);
}

void LiveSpread::clear() {
    if (std::exchange(wanted_, std::nullopt)) {
        worker_.restart([this](const ProgressCallback&) {
            store_ = {};
            return SpreadPtr();
        });
    }
    spread_.reset();
    isCurrent_ = false;
}

bool LiveSpread::poll() {
    const SpreadPtr news = worker_.take().value_or(nullptr);
    // While the draws are gone through again for their scores, the fan does not shrink.
    if (!news || (isCurrent_ && (news->spec != wanted_ || news->count < spread_->count))) {
        return false;
    }
    spread_ = news;
    isCurrent_ = spread_->spec == wanted_;
    return true;
}

}  // namespace plab
