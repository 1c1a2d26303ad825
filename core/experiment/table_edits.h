#pragma once

#include "core/experiment/work.h"

namespace plab {

// Edits that bring a table into an experiment, or take it out.

/// The family's defaults, made cautious enough for the experiment's table if it has one.
NetworkOptions defaultOptions(const Family& family, const Experiment& experiment);

TableTraits traitsOf(const Experiment& experiment);

/// With default settings, which train on every row that is not held out.
Experiment experimentFor(TableSpec table);
/// Replaces the experiment's table by another reading. What referred to classes or inputs that have changed
/// is dropped.
void replaceTable(Experiment& experiment, TableSpec table);
void useTablePriors(Experiment& experiment);

/// Swaps a class of the table with the one before it. Its prior, its losses and the like go with it.
void moveClassUp(Experiment& experiment, int index);
/// Of the table on screen, and of every other in the work that is read from the same file.
void setEmbedded(Work& work, bool isEmbedded);
/// After the table on screen has been read from a file that changed: the steps, pins and sweeps that were
/// made with the earlier rows keep them, inside the document. True if there were any.
bool keepEarlierRows(Work& work);

/// Turns a table of one or two inputs into known likelihoods, with as many samples as it trained on.
void fitLikelihoods(Experiment& experiment);
/// The same for the work on screen. A table that was inside the document is set aside, since the document may
/// be its only copy. True if it was.
bool fitLikelihoodsKeepingTable(Work& work);

}  // namespace plab
