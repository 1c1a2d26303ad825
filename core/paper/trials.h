#pragma once

#include <deque>

#include "core/base/progress.h"
#include "core/experiment/experiment.h"
#include "core/paper/verdicts.h"

namespace plab {

/// What the claims need of one network, for each seed.
struct Trial {
    Measures distance;
    Measures tails;
    Measures sumDeviation;
    Measures farOutput;  ///< The largest size of any output, five deviations of the data from their mean
};

/// Trains single networks over seeds 1 … N, each setting only once.
class Trials {
public:
    Trials(int seeds, int threads, ProgressCallback onProgress)
        : seeds_(seeds), threads_(threads), onProgress_(std::move(onProgress)) {}

    int seeds() const { return seeds_; }
    const Trial& of(Experiment problem, const NetworkOptions& options);

private:
    int seeds_;
    int threads_;
    ProgressCallback onProgress_;
    std::deque<std::pair<Experiment, Trial>> done_;
};

}  // namespace plab
