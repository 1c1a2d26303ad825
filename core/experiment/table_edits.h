#pragma once

#include "core/experiment/experiment.h"

namespace plab {

// Edits that bring a table into an experiment, or take it out.

/// The family's defaults, made cautious enough for the experiment's table if it has one.
NetworkOptions defaultOptions(const Family& family, const Experiment& experiment);

/// With default settings, which train on every row that is not held out.
Experiment experimentFor(TableSpec table);
/// Replaces the experiment's table by another reading. What referred to classes or inputs that have changed
/// is dropped.
void replaceTable(Experiment& experiment, TableSpec table);
void useTablePriors(Experiment& experiment);

/// Turns a table of one or two inputs into known likelihoods, with as many samples as it trained on.
void fitLikelihoods(Experiment& experiment);

}  // namespace plab
