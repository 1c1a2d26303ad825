#include "core/live/live_pins.h"

#include "core/live/batches.h"

namespace plab {

void LivePins::request(std::vector<Pin> pins) {
    if (pins != wanted_) {
        wanted_ = std::move(pins);
        computeNext();
    }
}

void LivePins::remember(PinnedCurvesPtr curves) {
    constexpr std::size_t mostKnown = 12;
    if (known_.size() >= mostKnown) {
        known_.erase(std::ranges::find_if(known_, [this](const PinnedCurvesPtr& old) {
            return std::ranges::count(wanted_, old->pin) == 0;
        }));
    }
    if (!find(curves->pin)) {
        known_.push_back(std::move(curves));
    }
}

bool LivePins::poll() {
    const PinnedCurvesPtr curves = worker_.take().value_or(nullptr);
    if (curves) {
        remember(curves);
        computeNext();
    }
    return curves != nullptr;
}

std::vector<PinnedCurvesPtr> LivePins::curves() const {
    std::vector<PinnedCurvesPtr> all;
    std::ranges::transform(wanted_, std::back_inserter(all), [this](const Pin& pin) { return find(pin); });
    return all;
}

PinnedCurvesPtr LivePins::find(const Pin& pin) const {
    const auto found = std::ranges::find(known_, pin, &PinnedCurves::pin);
    return found == known_.end() ? nullptr : *found;
}

void LivePins::computeNext() {
    worker_.abandon();
    if (const auto next = std::ranges::find_if(wanted_, [this](const Pin& pin) { return !find(pin); });
        next != wanted_.end()) {
        worker_.submit(
            [pin = *next](const ProgressCallback& onProgress) { return computePin(pin, onProgress); });
    }
}

}  // namespace plab
