#pragma once

#include <optional>
#include <vector>

#include "core/base/interval.h"
#include "core/base/matrix.h"

namespace plab {

/// The part of the input space that training samples come from.
struct KeptRange {
    std::vector<std::optional<Interval>> ranges;  ///< By input, as far as the last that has one

    bool isAll() const { return ranges.empty(); }
    std::optional<Interval> of(Index input) const {
        return input < std::ssize(ranges) ? ranges[input] : std::nullopt;
    }

    void set(Index input, std::optional<Interval> range) {
        ranges.resize(std::max<std::size_t>(ranges.size(), input + 1));
        ranges[input] = range;
        limitTo(std::ssize(ranges));
    }

    /// Forgets the ranges of any further inputs.
    void limitTo(Index inputs) {
        while (!ranges.empty() && (std::ssize(ranges) > inputs || !ranges.back())) {
            ranges.pop_back();
        }
    }

    /// A gap lies outside any range.
    bool holds(const Matrix& inputs, Index n) const {
        for (Index d = 0; const std::optional<Interval>& range : ranges) {
            if (const double value = inputs(d++, n); range && !range->contains(value)) {
                return false;
            }
        }
        return true;
    }

    bool operator==(const KeptRange&) const = default;
};

}  // namespace plab
