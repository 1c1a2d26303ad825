#pragma once

namespace plab {

/// Every training, whatever its length, is laid along the ticks 0 … lastTick of one timeline.
inline constexpr int lastTick = 200;

}  // namespace plab
