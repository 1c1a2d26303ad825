#pragma once

#include <array>
#include <functional>
#include <vector>

#include "core/base/matrix.h"

namespace plab {

/// Ties a plot of many inputs to single cases, so that one can be pointed at and lit. It is used on screen
/// only.
struct Cases {
    using Places = std::vector<std::array<double, 2>>;

    Matrix inputs;  ///< It has a column for each case that can be pointed at.
    Places places;  ///< They go through the columns in order, once or several times.
    /// It returns where any case lies on the plot. It is empty if the plot cannot show one.
    std::function<Places(const Vector&)> locate;
    bool isLine = false;  ///< The places of one case are joined.
};

/// Returns the places that these coordinates give, row by row.
inline Cases::Places placesOf(const Matrix& xs, const Matrix& ys) {
    Cases::Places places;
    for (Index row = 0; row < xs.rows(); ++row) {
        for (Index n = 0; n < xs.cols(); ++n) {
            places.push_back({xs(row, n), ys(row, n)});
        }
    }
    return places;
}

}  // namespace plab
