#include "core/base/spare_threads.h"

#include "core/base/machine.h"
#include "core/base/progress.h"

#include <algorithm>
#include <atomic>
#include <condition_variable>
#include <deque>
#include <mutex>
#include <thread>
#include <vector>

namespace plab {

namespace {

/// Whether this thread is already one of several that share some work.
bool& isSharingWork() {
    thread_local bool isSharing = false;
    return isSharing;
}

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
        isSharingWork() = true;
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

/// Blocks of work that a thread shares with helpers. A helper that comes too late finds none, so the thread
/// never waits for one to start.
class SharedBlocks : public std::enable_shared_from_this<SharedBlocks> {
public:
    using Visit = std::function<void(std::ptrdiff_t, std::ptrdiff_t)>;

    SharedBlocks(std::ptrdiff_t size, std::ptrdiff_t block, const Visit& visit)
        : size_(size), block_(block), visit_(visit) {}

    void help() {
        std::unique_lock lock(mutex_);
        ++helping_;
        lock.unlock();
        const CancelScope scope([this] {
            if (isStopped_) {
                throw Cancelled{};
            }
        });
        takeBlocks();
        lock.lock();
        --helping_;
        helped_.notify_one();
    }

    void lead(std::ptrdiff_t helpers) {
        try {
            for (; helpers > 0; --helpers) {
                runOnSpareThread([self = shared_from_this()] { self->help(); });
            }
        } catch (const std::exception&) {  // NOLINT(bugprone-empty-catch): without more threads, this one
                                           // does the work.
        }
        isSharingWork() = true;
        takeBlocks();
        isSharingWork() = false;
        std::unique_lock lock(mutex_);
        helped_.wait(lock, [this] { return helping_ == 0; });
        if (error_) {
            std::rethrow_exception(error_);
        }
    }

private:
    void takeBlocks() {
        try {
            for (auto first = next_.fetch_add(block_); first < size_ && !isStopped_;
                 first = next_.fetch_add(block_)) {
                visit_(first, std::min(block_, size_ - first));
            }
        } catch (...) {
            const std::scoped_lock lock(mutex_);
            if (!isStopped_.exchange(true)) {
                error_ = std::current_exception();
            }
        }
    }

    std::ptrdiff_t size_;
    std::ptrdiff_t block_;
    const Visit& visit_;  ///< It is gone once `lead` returns, by when no block is left to take.
    std::atomic<std::ptrdiff_t> next_ = 0;
    std::atomic<bool> isStopped_ = false;
    std::mutex mutex_;
    std::condition_variable helped_;
    int helping_ = 0;
    std::exception_ptr error_;
};

}  // namespace

void forEachBlockOnAllCores(std::ptrdiff_t size, std::ptrdiff_t block,
                            const std::function<void(std::ptrdiff_t, std::ptrdiff_t)>& visit) {
    const std::ptrdiff_t helpers =
        size > block && !isSharingWork() ? std::min<std::ptrdiff_t>(coreCount() - 1, (size - 1) / block) : 0;
    if (helpers == 0) {
        for (std::ptrdiff_t first = 0; first < size; first += block) {
            visit(first, std::min(block, size - first));
        }
        return;
    }
    const auto blocks = std::make_shared<SharedBlocks>(size, block, visit);
    blocks->lead(helpers);
}

std::future<void> runOnSpareThread(std::function<void()> task) {
    static SpareThreads pool;
    return pool.run(std::move(task));
}

}  // namespace plab
