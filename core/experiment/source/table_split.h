#pragma once

#include <vector>

#include "core/experiment/experiment.h"
#include "core/experiment/result_specs.h"
#include "core/problem/integration/integration.h"

namespace plab {

// Which of a table's rows train the networks, and which judge them.

/// Returns the held-out rows of each class, which are all 0 with a test file. A class keeps at least one row
/// on each side if it has two.
std::vector<int> heldOutCounts(const TableSpec& table);
/// The rows that are not held out.
int availableRows(const TableSpec& table);
/// Returns as many rows as `training.samples` and the class shares allow. No row is used twice.
std::vector<int> trainingCounts(const TableSpec& table, const TrainingSettings& training);

/// Whether the priors of the classes are other than the table's counts.
bool hasOwnPriors(const Experiment& experiment);

/// The test file, or else this seed's held-out rows in the order of the file.
/// While a calibrator is fitted, it gets every second row of each class, and the scores the others.
LabelledRows heldOutRows(const TruthSpec& truth, HeldOutFor use = HeldOutFor::Scores);
/// Those rows with 1-of-M targets. They weigh the same, unless the experiment has its own priors.
WeightedPoints heldOutPoints(const TruthSpec& truth, HeldOutFor use = HeldOutFor::Scores);

}  // namespace plab
