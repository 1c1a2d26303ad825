#pragma once

#include "core/problem/integration/integration.h"

namespace plab {

enum class EqualIn : std::uint8_t { Width, Count };

struct Binning {
    int bins = 10;
    EqualIn equalIn = EqualIn::Width;
};

struct ReliabilityBin {
    int index = 0;
    Interval range;        ///< Of its outputs, without the upper end unless that is 1
    double weight = 0;     ///< The proportion of all points
    double output = 0;     ///< Their mean output
    double frequency = 0;  ///< How often their target is 1
    Index count = 0;
    double effectiveCount = 0;  ///< Kish's: as many points of equal weight would be as sure
};

/// The bins of one output that hold any weight. Outputs are clipped to 0 … 1 first. Equal outputs always
/// share a bin, so those of equal count may be fewer than asked for.
std::vector<ReliabilityBin> reliability(const Matrix& outputs, const WeightedPoints& points, Index output,
                                        Binning binning = {});

/// The same for the largest output of each point, against how often its class is the true one.
std::vector<ReliabilityBin> topLabelReliability(const Matrix& outputs, const WeightedPoints& points,
                                                Binning binning = {});

/// Murphy's (1973) split of the squared error, summed over the outputs: reliability − resolution +
/// uncertainty. That is exact if the outputs in a bin are equal.
struct BrierSplit {
    double reliability = 0;  ///< The squared gap between a bin's output and its frequency
    double resolution = 0;   ///< The squared gap between a bin's frequency and the overall one
    double uncertainty = 0;  ///< The variance of the targets
};

BrierSplit brierSplit(const Matrix& outputs, const WeightedPoints& points, Binning binning = {});

/// Wilson's 95% interval for a frequency seen in `count` samples.
Interval wilsonInterval(double frequency, double count);

/// Returns the weighted mean of |mean output − frequency| over the bins.
double meanGap(const std::vector<ReliabilityBin>& bins);

/// Returns that gap, averaged over the outputs.
double calibrationError(const Matrix& outputs, const WeightedPoints& points, Binning binning = {});

/// The squared error above its floor, summed over the outputs and split as by Kull and Flach (2015).
struct ExcessSplit {
    double calibration = 0;  ///< The best rising map of each output would remove it.
    double grouping = 0;     ///< No such map can.
};

/// The points' targets must be the true posteriors.
ExcessSplit splitOfExcess(const Matrix& outputs, const WeightedPoints& points);

}  // namespace plab
