#pragma once

#include "core/live/worker.h"

namespace plab {

/// Decides whether a network, or the fan of draws, is shown as out of date. In a drag, results that keep
/// arriving within a blink are not. One that has fallen behind stays so until the hand rests, so nothing
/// flickers.
class Lag {
public:
    static constexpr std::chrono::milliseconds blink{100};

    /// Returns true if `shows` has changed. `result` serves only to tell one from the next.
    bool follow(const void* result, bool isStale, bool isMoving, Clock::time_point now) {
        if (std::exchange(result_, result) != result || !isStale_) {
            since_ = now;
        }
        isStale_ = isStale;
        const bool shows = isMoving ? shows_ || (isStale && now - since_ > blink) : isStale;
        return std::exchange(shows_, shows) != shows;
    }

    bool shows() const { return shows_; }
    bool isTrueToNow() const { return shows_ == isStale_; }

private:
    const void* result_ = nullptr;
    Clock::time_point since_;
    bool isStale_ = false;
    bool shows_ = false;
};

}  // namespace plab
