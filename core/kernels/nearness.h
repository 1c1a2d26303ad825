#pragma once

#include <cstddef>
#include <cstdint>

// Picks out the samples that lie within a reach of a point.

namespace plab::kernels {

struct Neighbour {
    double squaredDistance;
    std::uint32_t sample;
};

/// It says what to gather, and where to put it.
struct Gathering {
    double reach;               ///< The squared distances must be under this.
    std::uint32_t firstSample;  ///< The samples that are looked at count on from this number.
    Neighbour* found;           ///< It has room for all of them.
};

/// Samples × inputs, column-major. The number of samples is a multiple of 32.
struct Leaf {
    const double* values;
    std::size_t samples;
    std::size_t inputs;
};

/// Both return how many they found.
std::size_t gatherNear(const Leaf& leaf, const double* point, const Gathering& gathering);
/// The squared distances are the values plus an offset. Their count is a multiple of 32.
std::size_t gatherAmong(const float* values, std::size_t count, double offset, const Gathering& gathering);

}  // namespace plab::kernels
