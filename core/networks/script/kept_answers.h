#pragma once

#include <deque>
#include <memory>
#include <mutex>
#include <optional>

#include "core/analysis/truth.h"

namespace plab {

/// What a model in another process has answered lately. Any thread may use this.
class KeptAnswers {
public:
    void keep(const Matrix& inputs, const Matrix& outputs);
    /// Returns the answer to exactly these inputs.
    std::optional<Matrix> recall(const Matrix& inputs) const;
    /// Returns something to show for a moment, until the real answer has come.
    std::optional<Matrix> guess(const Matrix& inputs);

private:
    struct Entry {
        std::size_t hash = 0;
        Matrix inputs;  ///< It is empty if it would be large.
        Matrix outputs;
    };

    std::optional<Matrix> atNearest(const Vector& point) const;

    mutable std::mutex mutex_;
    std::deque<Entry> entries_;  ///< The newest come first.
    Index size_ = 0;
    Predictor nearest_;  ///< It is made when first needed, from the entry with the most points.
    Index nearestCount_ = 0;
};

}  // namespace plab
