#pragma once

#include <algorithm>
#include <cmath>
#include <limits>
#include <span>
#include <vector>

#include "core/kernels/nearness.h"

namespace plab {

/// Gathers the k nearest samples within a reach, and any that tie with the farthest of them. It never sorts
/// them, which would be slow for a large k.
class Neighbours {
public:
    static constexpr double anywhere = std::numeric_limits<double>::max();

    /// Squared distances tie if they differ by less than the proportion `tie`.
    Neighbours(std::size_t k, double tie) : k_(k), tie_(tie) {}

    /// With `slack`, those that are up to so much further are kept too.
    void restart(double reach, double slack = 0) {
        count_ = 0;
        reach_ = reach;
        slack_ = slack;
        pruneAt_ = 2 * k_;
    }

    /// Makes room for a kernel to look at more samples. `take` is then told how many it found.
    kernels::Gathering roomFor(std::size_t samples, std::size_t firstSample) {
        found_.resize(std::max(found_.size(), count_ + samples));
        return {reach_, static_cast<std::uint32_t>(firstSample), found_.data() + count_};
    }
    void take(std::size_t count) {
        count_ += count;
        if (count_ >= pruneAt_) {
            prune();
        }
    }

    /// Draws the reach in to the k-th nearest. Returns false if there are too few.
    bool prune() {
        if (count_ < k_) {
            return false;
        }
        last_ = kthDistance();
        const double reach = last_ + std::abs(last_) * tie_ + slack_ + std::numeric_limits<double>::min();
        kernels::Neighbour* kept = found_.data();
        for (const kernels::Neighbour each : found()) {
            *kept = each;
            kept += static_cast<int>(each.squaredDistance < reach);
        }
        reach_ = reach;
        count_ = kept - found_.data();
        pruneAt_ = 2 * count_;
        return true;
    }
    /// The same, once the distances that needed slack have been made exact.
    bool pruneExactly() {
        slack_ = 0;
        return prune();
    }

    double reach() const { return reach_; }
    /// Returns the squared distance of the k-th nearest, as it was last pruned.
    double last() const { return last_; }
    std::span<kernels::Neighbour> found() { return {found_.data(), count_}; }
    std::span<const kernels::Neighbour> found() const { return {found_.data(), count_}; }

private:
    /// It is a quickselect without a branch for each comparison. Those of `std::nth_element` are guessed
    /// wrong half
    /// the time, which would take most of a search.
    double kthDistance() {
        scratch_.resize(std::max(scratch_.size(), 2 * count_));
        double* values = scratch_.data();
        double* spare = values + count_;
        std::ranges::transform(found(), values, &kernels::Neighbour::squaredDistance);
        for (std::size_t count = count_, place = k_ - 1;;) {
            const auto [low, high] = std::minmax(values[0], values[count - 1]);
            const double pivot = std::min(std::max(values[count / 2], low), high);
            std::size_t under = 0;
            std::size_t over = 0;
            for (const double value : std::span(values, count)) {
                values[under] = value;
                spare[over] = value;
                under += static_cast<std::size_t>(value < pivot);
                over += static_cast<std::size_t>(value > pivot);
            }
            if (place < under) {
                count = under;
            } else if (place < count - over) {
                return pivot;
            } else {
                place -= count - over;
                count = over;
                std::swap(values, spare);
            }
        }
    }

    std::size_t k_;
    double tie_;
    double slack_ = 0;
    double reach_ = 0;
    std::size_t pruneAt_ = 0;
    std::size_t count_ = 0;
    std::vector<kernels::Neighbour> found_;
    double last_ = 0;
    std::vector<double> scratch_;
};

}  // namespace plab
