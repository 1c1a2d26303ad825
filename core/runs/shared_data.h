#pragma once

#include <atomic>
#include <condition_variable>
#include <memory>
#include <mutex>

#include "core/analysis/truth.h"
#include "core/experiment/result_specs.h"
#include "core/problem/sampling.h"

namespace plab {

/// A value that is made once, by whichever thread needs it first.
template <class Spec, class Value, Value (*Make)(const Spec&, const ProgressCallback&)>
class MadeOnce {
public:
    using Maker = std::function<Value(const Spec&, const ProgressCallback&)>;

    explicit MadeOnce(Spec spec, Maker make = Make) : spec_(std::move(spec)), make_(std::move(make)) {}

    const Spec& spec() const { return spec_; }

    /// A thread that waits for another reports that one's progress, and so can be cancelled too.
    std::shared_ptr<const Value> get(const ProgressCallback& onProgress = neverCancel) {
        std::unique_lock lock(mutex_);
        while (!changed_.wait_for(lock, std::chrono::milliseconds(20), [this] { return !isBeingMade_; })) {
            onProgress(done_);
        }
        if (isMade_) {
            return value_;
        }
        isBeingMade_ = true;
        lock.unlock();
        try {
            value_ = std::make_shared<const Value>(make_(spec_, [&](double done) {
                done_ = done;
                onProgress(done);
            }));
            isMade_ = true;
        } catch (...) {
            letOthersIn();
            throw;
        }
        letOthersIn();
        return value_;
    }

    /// Never waits. Null until it has been made.
    std::shared_ptr<const Value> ifMade() const { return isMade_ ? value_ : nullptr; }

private:
    void letOthersIn() {
        const std::scoped_lock lock(mutex_);
        isBeingMade_ = false;
        changed_.notify_all();
    }

    Spec spec_;
    Maker make_;
    std::mutex mutex_;
    std::condition_variable changed_;
    bool isBeingMade_ = false;
    std::atomic<double> done_ = 0;
    std::atomic<bool> isMade_ = false;
    std::shared_ptr<const Value> value_;
};

Truth makeTruth(const TruthSpec& spec, const ProgressCallback& onProgress);

using SharedData = MadeOnce<DataSpec, TrainingSet, drawTrainingSet>;
using SharedTruth = MadeOnce<TruthSpec, Truth, makeTruth>;

}  // namespace plab
