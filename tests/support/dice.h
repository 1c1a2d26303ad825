#pragma once

#include <initializer_list>
#include <vector>

#include "core/base/random.h"

namespace plab::testing {

/// Seeded choices for property tests.
class Dice {
public:
    explicit Dice(std::uint32_t seed) : stream_({seed, 0}, Purpose::Test) {}

    /// Both ends included.
    int whole(int low, int high) { return low + static_cast<int>(stream_.below(high - low + 1)); }
    double real(double low, double high) { return stream_.between(low, high); }
    bool chance(double probability) { return stream_.unit() < probability; }
    template <class Item>
    Item oneOf(std::initializer_list<Item> items) {
        return *(items.begin() + stream_.below(items.size()));
    }
    template <class Items>
    auto from(const Items& items) {
        return items[stream_.below(items.size())];
    }

private:
    RandomStream stream_;
};

}  // namespace plab::testing
