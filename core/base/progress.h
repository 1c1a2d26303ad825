#pragma once

#include <functional>
#include <utility>

namespace plab {

/// Long computations call this every few milliseconds with the proportion of their work that is done.
/// It may throw `Cancelled`, which is how work is stopped by code that knows nothing of threads.
using ProgressCallback = std::function<void(double done)>;

struct Cancelled {};

inline void neverCancel(double /*done*/) {}

/// Returns the callback for one of `parts` equal parts of some work. It must not outlive `whole`.
inline ProgressCallback partOfProgress(const ProgressCallback& whole, double part, double parts) {
    return [&whole, part, parts](double done) { whole((part + done) / parts); };
}

/// A prediction takes no progress callback, since most need none. One that looks at every sample calls
/// `stopIfCancelled`, which asks the scope that its thread is in, if there is one.
class CancelScope {
public:
    explicit CancelScope(std::function<void()> check) : outer_(std::exchange(current(), std::move(check))) {}
    ~CancelScope() { current() = std::move(outer_); }
    CancelScope(const CancelScope&) = delete;
    CancelScope& operator=(const CancelScope&) = delete;

    static void stopIfCancelled() {
        if (current()) {
            current()();
        }
    }

private:
    static std::function<void()>& current() {
        thread_local std::function<void()> check;
        return check;
    }

    std::function<void()> outer_;
};

/// This is for code that is called back by a library, and so must not throw.
inline bool isCancelled(const ProgressCallback& onProgress) {
    try {
        onProgress(0.5);
    } catch (const Cancelled&) {
        return true;
    }
    return false;
}

}  // namespace plab
