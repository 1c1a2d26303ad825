#pragma once

#include <mutex>

#include "core/networks/trainer.h"
#include "core/problem/sampling.h"

namespace plab {

/// A training set that is drawn once, by whichever network's thread needs it first.
class SharedData {
public:
    explicit SharedData(DataSpec spec) : spec_(std::move(spec)) {}

    const DataSpec& spec() const { return spec_; }

    TrainingSetPtr get(const Checkpoint& checkpoint = neverCancel) {
        const std::scoped_lock lock(mutex_);
        if (!data_) {
            data_ = std::make_shared<const TrainingSet>(drawTrainingSet(spec_, checkpoint));
        }
        return data_;
    }

private:
    DataSpec spec_;
    std::mutex mutex_;
    TrainingSetPtr data_;
};

}  // namespace plab
