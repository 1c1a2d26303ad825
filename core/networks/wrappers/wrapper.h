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
    bool hasSpread = false;              ///< Its own members' spread stands for its doubt.
    bool needsUncertainWeights = false;  ///< Its member must have been fitted under a weight prior.
};

/// What a wrapper knows beside the states of its members.
struct WrapperData {
    Index outputCount = 0;
    Vector trainingPriors;
    WeightedPoints heldOut;  ///< It is empty unless the wrapper needs it.
    Vector scoredPriors;     ///< These are the relative priors of the inputs that it will be scored on.
    std::function<TrainingSetPtr()> trainingSet;  ///< It may have to draw the set again.
    Seed weights;
    bool isEnsemble = false;  ///< The members are copies of one network.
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
