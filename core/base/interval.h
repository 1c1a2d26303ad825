#pragma once

#include <algorithm>

namespace plab {

struct Interval {
    double low = 0;
    double high = 1;

    double length() const { return high - low; }
    double at(double fraction) const { return low + fraction * length(); }
    bool contains(double x) const { return x >= low && x <= high; }
    double clamp(double x) const { return std::clamp(x, low, high); }
    Interval joined(const Interval& other) const {
        return {std::min(low, other.low), std::max(high, other.high)};
    }
    Interval padded(double fraction) const { return {at(-fraction), at(1 + fraction)}; }
    bool operator==(const Interval&) const = default;
};

}  // namespace plab
