#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <numbers>
#include <vector>

#include "core/base/matrix.h"

namespace plab {

/// Returns where one of `count` equal stretches of the rows begins. The product needs 64 bits, and an Index
/// has 32 in a browser.
inline Index startOfStretch(std::int64_t stretch, Index count, Index size) {
    return static_cast<Index>(stretch * size / count);
}

/// Returns at most `most` of the rows 0 … size − 1, evenly spaced. It suits a training set, which is sorted
/// by class.
inline std::vector<Index> evenRows(Index size, Index most) {
    std::vector<Index> rows(std::min(size, most));
    for (Index i = 0; i < std::ssize(rows); ++i) {
        rows[i] = startOfStretch(i, std::ssize(rows), size);
    }
    return rows;
}

/// The same for the rows of a file: one from each of equal stretches. Its place in the stretch keeps
/// shifting, since a fixed stride would meet only one class of a file whose classes take turns.
inline std::vector<Index> spreadRows(Index size, Index most) {
    const Index count = std::min(size, most);
    std::vector<Index> rows(count);
    for (Index i = 0; i < count; ++i) {
        const Index first = startOfStretch(i, count, size);
        const Index length = startOfStretch(i + 1, count, size) - first;
        rows[i] = first + static_cast<Index>(static_cast<double>(length) *
                                             std::fmod(static_cast<double>(i) * std::numbers::phi, 1.0));
    }
    return rows;
}

}  // namespace plab
