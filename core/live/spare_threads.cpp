#include "core/live/spare_threads.h"

#include "core/base/machine.h"

#include <algorithm>
#include <condition_variable>
#include <deque>
#include <mutex>
#include <thread>
#include <vector>

namespace plab {

namespace {

class SpareThreads {
public:
    SpareThreads() = default;
    SpareThreads(const SpareThreads&) = delete;
    SpareThreads& operator=(const SpareThreads&) = delete;

    ~SpareThreads() {
        {
            const std::scoped_lock lock(mutex_);
            isClosing_ = true;
        }
        wake_.notify_all();
        std::ranges::for_each(threads_, [](std::thread& thread) { thread.join(); });
    }

    std::future<void> run(std::function<void()> call) {
        const std::scoped_lock lock(mutex_);
        if (unfinished_ == threads_.size()) {
            threads_.emplace_back([this] { serve(); });
        }
        ++unfinished_;
        wake_.notify_one();
        return tasks_.emplace_back(std::move(call), std::promise<void>()).second.get_future();
    }

private:
    void serve() {
        lowerThreadPriority();
        std::unique_lock lock(mutex_);
        while (true) {
            wake_.wait(lock, [this] { return isClosing_ || !tasks_.empty(); });
            if (tasks_.empty()) {
                return;
            }
            auto [call, done] = std::move(tasks_.front());
            tasks_.pop_front();
            lock.unlock();
            call();
            lock.lock();
            --unfinished_;
            done.set_value();
        }
    }

    std::mutex mutex_;
    std::condition_variable wake_;
    std::deque<std::pair<std::function<void()>, std::promise<void>>> tasks_;
    std::size_t unfinished_ = 0;
    bool isClosing_ = false;
    std::vector<std::thread> threads_;
};

}  // namespace

std::future<void> runOnSpareThread(std::function<void()> task) {
    static SpareThreads pool;
    return pool.run(std::move(task));
}

}  // namespace plab
