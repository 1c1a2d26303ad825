#include "core/live/ordered_pool.h"
#include "core/base/spare_threads.h"

#include <atomic>
#include <condition_variable>
#include <map>
#include <mutex>
#include <vector>

namespace plab {
namespace {

class OrderedPool {
public:
    using Job = std::function<Delivery(std::size_t, const ProgressCallback&)>;

    OrderedPool(std::size_t count, std::size_t threads, const Job& job)
        : count_(count), window_(resultsPerThread * threads), job_(job) {}
    OrderedPool(const OrderedPool&) = delete;
    OrderedPool& operator=(const OrderedPool&) = delete;

    ~OrderedPool() {
        {
            const std::scoped_lock lock(mutex_);
            stopping_ = true;
        }
        changed_.notify_all();
        std::ranges::for_each(servers_, &std::future<void>::wait);
    }

    void addThread() {
        servers_.push_back(runOnSpareThread([this] { serve(); }));
    }

    /// The next delivery, or nothing if it is not ready soon.
    Delivery next() {
        std::unique_lock lock(mutex_);
        if (!changed_.wait_for(lock, std::chrono::milliseconds(10),
                               [this] { return ready_.contains(delivered_); })) {
            return {};
        }
        changed_.notify_all();
        return std::move(ready_.extract(delivered_++).mapped());
    }

private:
    void serve() {
        std::unique_lock lock(mutex_);
        while (true) {
            changed_.wait(lock, [this] { return stopping_ || started_ < delivered_ + window_; });
            if (stopping_ || started_ == count_) {
                return;
            }
            const std::size_t index = started_++;
            lock.unlock();
            Delivery delivery = attempt(index);
            lock.lock();
            ready_[index] = std::move(delivery);
            changed_.notify_all();
        }
    }

    Delivery attempt(std::size_t index) const {
        const ProgressCallback onProgress = [this](double) {
            if (stopping_) {
                throw Cancelled{};
            }
        };
        try {
            const CancelScope scope([&onProgress] { onProgress(0); });
            return job_(index, onProgress);
        } catch (...) {
            return [error = std::current_exception()] { std::rethrow_exception(error); };
        }
    }

    std::size_t count_;
    std::size_t window_;
    const Job& job_;
    std::mutex mutex_;
    std::condition_variable changed_;
    std::atomic<bool> stopping_ = false;
    std::size_t started_ = 0;
    std::size_t delivered_ = 0;
    std::map<std::size_t, Delivery> ready_;
    std::vector<std::future<void>> servers_;
};

}  // namespace

void runDeliveries(std::size_t count, int threads,
                   const std::function<Delivery(std::size_t, const ProgressCallback&)>& job,
                   const ProgressCallback& onProgress) {
    const std::size_t used = std::min<std::size_t>(count, threads);
    OrderedPool pool(count, used, job);
    for (std::size_t i = 0; i < used; ++i) {
        pool.addThread();
    }
    for (std::size_t done = 0; done < count;) {
        onProgress(static_cast<double>(done) / static_cast<double>(count));
        if (const Delivery delivery = pool.next()) {
            delivery();
            ++done;
        }
    }
}

}  // namespace plab
