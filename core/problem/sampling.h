#pragma once

#include "core/base/progress.h"
#include "core/problem/data_spec.h"
#include "core/problem/training_set.h"

namespace plab {

/// Each class has a random stream of its own, and each sample takes a fixed count of numbers from it: one
/// picks the component, and one for each input is the quantile. So moving a component moves the same samples,
/// and a small set is a prefix of a large one, class by class.
TrainingSet drawTrainingSet(const DataSpec& spec, const ProgressCallback& onProgress = neverCancel);

class KeptNumbers;

/// The same set, more quickly if its random numbers are kept. `kept` may be null.
TrainingSet drawTrainingSetWith(KeptNumbers* kept, const DataSpec& spec, const ProgressCallback& onProgress);

/// Throws an InputError that names `training.keep` if the range holds too few samples to fill the set.
void checkKeptRange(const DataSpec& spec);

/// The rows of each class of a table, in a seeded order: first those that are held out, then those for
/// training.
std::vector<std::vector<Index>> shuffledRows(const DataSpec& spec);

}  // namespace plab
