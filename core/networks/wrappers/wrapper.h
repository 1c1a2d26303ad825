// A wrapper is a classifier that is made of classifiers. Its options name them in a member `of`, and have a
// `static constexpr Wrapping wrapping`. They then either `derive` outputs from those of their trained
// members, or `trainCopies` of one member.
#pragma once

#include <span>

#include "core/base/random.h"
#include "core/networks/trainer.h"
#include "core/problem/integration/integration.h"

namespace plab {

struct Wrapping {
    int mostMembers = 0;  ///< It is 0 for a classifier that is no wrapper.
    bool needsHeldOut = false;
};

/// What a wrapper knows beside the states of its members.
struct WrapperData {
    Index outputCount = 0;
    Vector trainingPriors;
    WeightedPoints heldOut;  ///< It is empty unless the wrapper needs it.
    Vector scoredPriors;     ///< These are the relative priors of the inputs that it will be scored on.
};

class KeptNumbers;

/// One of several trainings that differ only in their samples and seeds.
struct Repeat {
    TrainingSetPtr data;
    Seed seed;
    KeptNumbers* kept = nullptr;  ///< It is null unless the random numbers are kept between edits.
};

/// Trains copies of a wrapper's member to the end.
struct CopyTrainer {
    int atOnce = 1;  ///< So many copies are trained side by side in the time of a few.
    std::function<std::vector<Snapshot>(std::span<const Repeat>, const ProgressCallback&)> train;
};

}  // namespace plab
