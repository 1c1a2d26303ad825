#pragma once

#include "core/sweeps/sweep.h"

#include <map>
#include <string>
#include <vector>

namespace plab {

// What a plotted sweep finds out beyond the scores of its runs.

/// Splits each cell's squared distance from truth into bias² and variance, as its repeats come in.
class SplitSums {
public:
    /// Takes the misses out of a run, and brings the splits of its cell up to date.
    void take(RunOutcome& run, SweepResults& results);

private:
    struct Sums {
        Vector misses;
        double squares = 0;
        int count = 0;
    };

    std::map<std::pair<std::size_t, std::string>, Sums> cells_;
    Index held_ = 0;  ///< Values in all the sums
};

/// Returns the slope of the straight line that least squares fits to the points on logarithmic axes.
double logLogSlope(const Array& xs, const Array& ys);

/// Returns a 95% interval for that slope through the cells' medians, given scores as repeats × cells. Whole
/// repeats are resampled, since the cells of one share their random numbers. There is none with fewer than
/// five repeats.
std::optional<Interval> slopeInterval(const Array& xs, const Matrix& scores);

/// How many times as long a network is trained, to see whether that helps and when the user accepts.
inline constexpr int longerBy = 10;

/// Trains a few repeats of the middle cell again, for longer.
std::vector<ShortTraining> findShortTrainings(const SweepResults& results,
                                              const ProgressCallback& onProgress);

/// A sentence, such as "MLP is held back by its short training: …".
std::string shortTrainingText(const ShortTraining& found, const SweepPlan& plan);

}  // namespace plab
