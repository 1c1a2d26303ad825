#pragma once

#include <atomic>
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

    std::shared_ptr<const Value> get(const ProgressCallback& onProgress = neverCancel) {
        const std::scoped_lock lock(mutex_);
        if (!isMade_) {
            value_ = std::make_shared<const Value>(make_(spec_, onProgress));
            isMade_ = true;
        }
        return value_;
    }

    /// Never waits. Null until it has been made.
    std::shared_ptr<const Value> ifMade() const { return isMade_ ? value_ : nullptr; }

private:
    Spec spec_;
    Maker make_;
    std::mutex mutex_;
    std::atomic<bool> isMade_ = false;
    std::shared_ptr<const Value> value_;
};

Truth makeTruth(const TruthSpec& spec, const ProgressCallback& onProgress);

using SharedData = MadeOnce<DataSpec, TrainingSet, drawTrainingSet>;
using SharedTruth = MadeOnce<TruthSpec, Truth, makeTruth>;

}  // namespace plab
