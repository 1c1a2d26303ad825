#pragma once

#include <cmath>

namespace plab {

/// Every training, whatever its length, is laid along the ticks 0 … lastTick of one timeline.
inline constexpr int lastTick = 200;

inline int tickAt(double percent) {
    return static_cast<int>(std::lround(percent * lastTick / 100));
}
inline double percentOfTimeline(int tick) {
    return 100.0 * tick / lastTick;
}

}  // namespace plab
