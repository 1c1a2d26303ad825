#pragma once

#include <functional>

namespace plab {

/// Long computations call this every few milliseconds with the share of their work that is done.
/// It may throw `Cancelled`, which is how work is stopped by code that knows nothing of threads.
using Checkpoint = std::function<void(double done)>;

struct Cancelled {};

inline void neverCancel(double /*done*/) {}

/// For code that is called back by a library, and so must not throw.
inline bool isCancelled(const Checkpoint& checkpoint) {
    try {
        checkpoint(0.5);
    } catch (const Cancelled&) {
        return true;
    }
    return false;
}

}  // namespace plab
