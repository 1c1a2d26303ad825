#include "core/plots/builders/learning/timeline_axis.h"

#include "core/base/text.h"
#include "core/plots/context/plot_context.h"

namespace plab {
namespace {

/// The largest of 1, 2, 5, 10, 20, … that is no more than `count`.
std::int64_t roundCountUnder(std::int64_t count) {
    std::int64_t power = 1;
    while (10 * power <= count) {
        power *= 10;
    }
    return count >= 5 * power ? 5 * power : count >= 2 * power ? 2 * power : std::min(count, power);
}

/// The start, the end, and round counts between them that are well apart.
std::vector<Tick> countedTicks(const StepCounter& counter) {
    constexpr int leastApart = lastTick / 7;
    const auto firstTickWith = [&counter](std::int64_t count) {
        int tick = 0;
        while (counter.countAt(tick) < count) {
            ++tick;
        }
        return tick;
    };
    std::vector<Tick> ticks{{0, countText(counter.countAt(0))}};
    std::int64_t count = counter.countAt(lastTick);
    for (int tick = firstTickWith(count); tick >= leastApart; tick = firstTickWith(count)) {
        ticks.insert(ticks.begin() + 1, {percentOfTimeline(tick), countText(count)});
        count = roundCountUnder(counter.countAt(tick - leastApart));
    }
    return ticks;
}

}  // namespace

Axis timelineAxis(const PlotContext& context) {
    Axis axis{.title = "share of the training (%)", .range = {0, 100}, .grid = false};
    const ShownNetwork* network = context.chosen();
    if (network != nullptr && network->trained().snapshot.counter.countAt) {
        const StepCounter& counter = network->trained().snapshot.counter;
        axis.title = counter.unit + "s" + (context.networks().size() > 1 ? " of " + network->name : "");
        axis.ticks = countedTicks(counter);
    }
    return axis;
}

}  // namespace plab
