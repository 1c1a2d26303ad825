#pragma once

#include <chrono>
#include <condition_variable>
#include <cstdint>
#include <exception>
#include <mutex>
#include <optional>
#include <thread>
#include <utility>

#include "core/base/machine.h"
#include "core/base/progress.h"

namespace plab {

using Clock = std::chrono::steady_clock;

/// What trains gives way to what draws.
enum class Priority : std::uint8_t { Usual, Low };

/// A thread with a one-item request slot and a one-item result slot, so no queue can grow.
/// Its methods belong to the one thread that owns it, and none of them waits for a job.
template <class Result>
class Worker {
public:
    using Job = std::function<Result(const ProgressCallback&)>;

    explicit Worker(Priority priority = Priority::Usual) : priority_(priority) {}
    Worker(const Worker&) = delete;
    Worker& operator=(const Worker&) = delete;

    /// Waits only until the running job next reports its progress.
    ~Worker() {
        {
            const std::scoped_lock lock(mutex_);
            closing_ = true;
        }
        wake_.notify_one();
        thread_.join();
    }

    /// Replaces any job that has not yet started.
    void submit(Job job) {
        {
            const std::scoped_lock lock(mutex_);
            waiting_ = std::move(job);
        }
        wake_.notify_one();
    }

    /// Drops the waiting job, and stops the running one once it has run for `grace`. With some grace,
    /// short jobs still finish under a stream of requests such as a drag.
    void cancel(Clock::duration grace = {}) {
        const std::scoped_lock lock(mutex_);
        waiting_ = nullptr;
        stopAt_ = std::min(stopAt_, started_ + grace);
    }

    /// Stops the running job once it has run for `grace`, and leaves the waiting one.
    void hurry(Clock::duration grace) {
        const std::scoped_lock lock(mutex_);
        stopAt_ = std::min(stopAt_, started_ + grace);
    }

    /// Cancels at once, and drops whatever earlier jobs have made or will still make, so that no result or
    /// failure of theirs is ever taken.
    void abandon() {
        const std::scoped_lock lock(mutex_);
        waiting_ = nullptr;
        result_.reset();
        error_ = nullptr;
        stopAt_ = started_;
        isAbandoned_ = true;
    }

    /// Abandons earlier jobs for this one.
    void restart(Job job) {
        abandon();
        submit(std::move(job));
    }

    /// Offers part of a result. The one method that is for the running job to call.
    void publish(Result part) {
        const std::scoped_lock lock(mutex_);
        if (!isAbandoned_) {
            result_ = std::move(part);
        }
    }

    /// The newest result, once. Rethrows what its job threw.
    std::optional<Result> take() {
        const std::scoped_lock lock(mutex_);
        if (error_) {
            std::rethrow_exception(std::exchange(error_, nullptr));
        }
        return std::exchange(result_, std::nullopt);
    }

    /// Whether anything is waiting, running or not yet taken.
    bool busy() const {
        const std::scoped_lock lock(mutex_);
        return waiting_ || (running_ && !isAbandoned_) || result_ || error_;
    }

    /// What the running job last reported.
    double progress() const {
        const std::scoped_lock lock(mutex_);
        return running_ && stopAt_ == Clock::time_point::max() ? progress_ : 0;
    }

private:
    void onProgress(double done) {
        const std::scoped_lock lock(mutex_);
        progress_ = done;
        if (closing_ || Clock::now() >= stopAt_) {
            throw Cancelled{};
        }
    }

    void serve() {
        if (priority_ == Priority::Low) {
            lowerThreadPriority();
        }
        std::unique_lock lock(mutex_);
        while (true) {
            wake_.wait(lock, [this] { return closing_ || waiting_; });
            if (closing_) {
                return;
            }
            Job job = std::exchange(waiting_, nullptr);
            running_ = true;
            isAbandoned_ = false;
            progress_ = 0;
            started_ = Clock::now();
            stopAt_ = Clock::time_point::max();
            lock.unlock();

            std::optional<Result> result;
            std::exception_ptr error;
            try {
                const CancelScope scope([this] { onProgress(progress_); });
                result = job([this](double done) { onProgress(done); });
            } catch (const Cancelled&) {
                result.reset();
            } catch (...) {
                error = std::current_exception();
            }
            job = nullptr;  // Frees what it holds on this thread, outside the lock

            lock.lock();
            running_ = false;
            if ((result || error) && !isAbandoned_) {
                result_ = std::move(result);
                error_ = error;
            }
        }
    }

    Priority priority_;
    mutable std::mutex mutex_;  // Guards everything below but the thread
    std::condition_variable wake_;
    Job waiting_;
    std::optional<Result> result_;
    std::exception_ptr error_;
    bool running_ = false;
    bool isAbandoned_ = false;  ///< The running job
    bool closing_ = false;
    double progress_ = 0;  ///< Written by the worker's thread alone
    Clock::time_point started_;
    Clock::time_point stopAt_;
    std::thread thread_{[this] { serve(); }};
};

}  // namespace plab
