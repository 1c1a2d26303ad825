#pragma once

#include <algorithm>
#include <cmath>
#include <numbers>
#include <vector>

#include "core/base/matrix.h"

namespace plab {

/// Returns at most `most` of the rows 0 … size − 1, evenly spaced. It suits a training set, which is sorted
/// by class.
inline std::vector<Index> evenRows(Index size, Index most) {
    std::vector<Index> rows(std::min(size, most));
    for (Index i = 0; i < std::ssize(rows); ++i) {
        rows[i] = i * size / std::ssize(rows);
    }
    return rows;
}

/// The same for the rows of a file: one from each of equal stretches. Its place in the stretch keeps
/// shifting, since a fixed stride would meet only one class of a file whose classes take turns.
inline std::vector<Index> spreadRows(Index size, Index most) {
    const Index count = std::min(size, most);
    std::vector<Index> rows(count);
    for (Index i = 0; i < count; ++i) {
        const Index first = i * size / count;
        const Index length = (i + 1) * size / count - first;
        rows[i] = first + static_cast<Index>(static_cast<double>(length) *
                                             std::fmod(static_cast<double>(i) * std::numbers::phi, 1.0));
    }
    return rows;
}

}  // namespace plab
