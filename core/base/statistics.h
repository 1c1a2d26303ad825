#pragma once

#include <algorithm>
#include <limits>
#include <vector>

namespace plab {

/// Interpolates between the sorted values. NaN if there are none.
inline double quantileOfSorted(const std::vector<double>& sorted, double probability) {
    if (sorted.empty()) {
        return std::numeric_limits<double>::quiet_NaN();
    }
    const double place = probability * static_cast<double>(sorted.size() - 1);
    const auto below = static_cast<std::size_t>(place);
    const double next = sorted[std::min(below + 1, sorted.size() - 1)];
    return sorted[below] + (place - static_cast<double>(below)) * (next - sorted[below]);
}

/// Returns the part of a mean squared error that is bias², from the squared error of the mean of `count`
/// repeats and their mean squared distance from that mean. The first of these still holds a share of the
/// variance.
inline double biasSquaredOf(double errorOfMean, double scatter, int count) {
    return count < 2 ? errorOfMean : std::max(0.0, errorOfMean - scatter / (count - 1));
}

/// The median, and the range that holds the middle 80%.
struct Quantiles {
    double low = 0;
    double median = 0;
    double high = 0;

    static Quantiles of(std::vector<double> values) {
        std::ranges::sort(values);
        return ofSorted(values);
    }

    static Quantiles ofSorted(const std::vector<double>& values) {
        return {quantileOfSorted(values, 0.1), quantileOfSorted(values, 0.5), quantileOfSorted(values, 0.9)};
    }
};

}  // namespace plab
