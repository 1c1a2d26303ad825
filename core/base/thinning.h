#pragma once

#include <algorithm>
#include <cmath>
#include <numbers>
#include <vector>

#include "core/base/matrix.h"

namespace plab {

/// At most `most` of the rows 0 … size − 1, evenly spaced. It suits a training set, which is sorted by class.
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

/// Each row's place from 0 to 1. The rows under any place are evenly spread, so they make a fair share of a
/// training set, and a larger share holds every smaller one.
inline double placeOfRow(Index row) {
    const double turns = static_cast<double>(row) * (std::numbers::phi - 1);
    return turns - std::floor(turns);
}

/// Of the rows 0 … size − 1: those whose place `isWanted`.
template <class IsWanted>
std::vector<Index> rowsByPlace(Index size, const IsWanted& isWanted) {
    std::vector<Index> rows;
    for (Index row = 0; row < size; ++row) {
        if (isWanted(placeOfRow(row))) {
            rows.push_back(row);
        }
    }
    return rows;
}

}  // namespace plab
