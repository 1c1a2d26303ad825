#pragma once

#include "core/problem/quadrature.h"

namespace plab {

inline constexpr int reliabilityBins = 10;

struct ReliabilityBin {
    int index = 0;         ///< Bin i holds outputs from i/10 up to (i + 1)/10; the last holds 1 as well
    double weight = 0;     ///< The share of all points
    double output = 0;     ///< Their mean output
    double frequency = 0;  ///< How often their target is 1
    Index count = 0;
    double effectiveCount = 0;  ///< Kish's: as many points of equal weight would be as sure
};

/// The bins of one output that hold any weight. Outputs are clipped to 0 … 1 first. Bins have fixed
/// edges, so equal outputs always share one.
std::vector<ReliabilityBin> reliability(const Matrix& outputs, const WeightedPoints& points, Index output);

/// Wilson's 95% interval for a frequency seen in `count` samples.
Interval wilsonInterval(double frequency, double count);

/// The weighted mean of |mean output − frequency| over the bins, averaged over the outputs.
double calibrationError(const Matrix& outputs, const WeightedPoints& points);

}  // namespace plab
