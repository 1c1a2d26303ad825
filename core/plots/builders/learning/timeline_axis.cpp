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
std::vector<Tick> countedTicks(const Pace& pace) {
    constexpr int leastApart = lastTick / 7;
    const auto firstTickWith = [&pace](std::int64_t count) {
        int tick = 0;
        while (pace.countAt(tick) < count) {
            ++tick;
        }
        return tick;
    };
    std::vector<Tick> ticks{{0, countText(pace.countAt(0))}};
    std::int64_t count = pace.countAt(lastTick);
    for (int tick = firstTickWith(count); tick >= leastApart; tick = firstTickWith(count)) {
        ticks.insert(ticks.begin() + 1, {percentOfTimeline(tick), countText(count)});
        count = roundCountUnder(pace.countAt(tick - leastApart));
    }
    return ticks;
}

}  // namespace

Axis timelineAxis(const PlotContext& context) {
    Axis axis{.title = "share of the training (%)", .range = {0, 100}, .grid = false};
    const ShownNetwork* network = context.chosen();
    if (network != nullptr && network->trained().snapshot.pace.countAt) {
        const Pace& pace = network->trained().snapshot.pace;
        axis.title = pace.unit + "s" + (context.networks().size() > 1 ? " of " + network->name : "");
        axis.ticks = countedTicks(pace);
    }
    return axis;
}

}  // namespace plab
