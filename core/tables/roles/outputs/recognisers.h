// Each function here knows one way in which tools write a model's outputs, and finds nothing in a table that
// is written in another.
#pragma once

#include "core/tables/roles/model_outputs.h"

namespace plab {

/// Finds columns that are named after the labels, such as p_yes and .pred_yes, as scikit-learn's and R's
/// users write them.
ClassColumns namedAfter(const OutputCandidates& candidates, const std::vector<std::string>& labels);
/// Whether the heading is more than a word that happens to hold the label's letters. R puts an X before a
/// digit.
bool isPlainlyNamed(const OutputCandidates& candidates, const std::string& label, int column);
/// Explains that R's `make.names` has made the headings of two classes alike, or returns nothing.
std::string doubtOfMangledNames(const OutputCandidates& candidates, const std::vector<std::string>& classes,
                                const ClassColumns& assigned);

/// Finds neighbouring columns that sum to one, in the order of the classes, as Weka writes them.
ClassColumns inARun(const OutputCandidates& candidates, int label);
/// Finds as many columns as classes whose headings only count from 0 or 1, such as V1 and V2.
ClassColumns numberedInOrder(const OutputCandidates& candidates, const std::vector<std::string>& classes);

/// Finds one column that is named as a probability, but not after a class, as PyCaret writes it.
void addLoneScore(const OutputCandidates& candidates, OutputsMatch& match, int label);
/// Returns the other columns whose levels are all among the label's: first those named as predictions, then
/// the last.
std::vector<int> sameLevelsAs(const OutputCandidates& candidates, int label);

/// Puts these columns in the match, with how they stand to the label.
void measureMatch(const OutputCandidates& candidates, OutputsMatch& match, const ClassColumns& assigned,
                  int label);

}  // namespace plab
