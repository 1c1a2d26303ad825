#pragma once

#include "core/document/document_contents.h"

namespace plab {

// Edits that bring a table into an experiment, or take it out.

/// The family's defaults, made cautious enough for the experiment's table if it has one.
NetworkOptions defaultOptions(const Family& family, const Experiment& experiment);
/// Returns the settings of a network that the user adds. Only an MLP's differ from the defaults.
NetworkOptions recommendedOptions(const Family& family, const Experiment& experiment);

TableTraits traitsOf(const Experiment& experiment);

/// With default settings, which train on every row that is not held out.
Experiment experimentFor(TableSpec table);
/// Replaces the experiment's table by another reading. What referred to classes or inputs that have changed
/// is dropped.
void replaceTable(Experiment& experiment, TableSpec table);
void useTablePriors(Experiment& experiment);
/// Nothing changes unless every row of a table is held out.
void leaveRowsForTraining(Experiment& experiment);
/// Renames a class in the table and its given networks. `renameClass` does the rest.
void renameClassOfTable(Experiment& experiment, int index, const std::string& name);

/// A new document on a table. Given outputs alone are checked on every row.
DocumentContents documentFor(TableSpec table, std::string title);

/// Swaps a class of the table with the one before it. Its prior, its losses and the like go with it.
void moveClassUp(Experiment& experiment, int index);
/// Sets the embedding of the table on screen, and of every other in the document that is read from the same
/// file.
void setEmbedded(DocumentContents& contents, bool isEmbedded);
/// The table on screen has been read from a file that changed. The steps, pins and sweeps that were made with
/// the earlier rows now keep them, inside the document. Returns whether there were any.
bool keepEarlierRows(DocumentContents& contents);

/// Turns a table of one or two inputs into known likelihoods, with as many samples as it trained on.
void fitLikelihoods(Experiment& experiment);
/// The same for the experiment on screen. A table that was inside the document is set aside, since the
/// document may be its only copy. True if it was.
bool fitLikelihoodsKeepingTable(DocumentContents& contents);

}  // namespace plab
