// Edits of how the training data mislead, and of words.
#pragma once

#include "core/experiment/experiment.h"

namespace plab {

/// Starts a matrix from the noise that all classes share, or goes back to its mean.
void toggleNoiseByClass(Experiment& experiment);

/// The chance that a class keeps its label makes up the rest. If that is the one set, the others keep their
/// proportions.
void setLabelChance(Experiment& experiment, int trueClass, int label, double chance);

/// The middle of an input's range, to be dragged from there.
void keepMiddleOf(Experiment& experiment, int input);

/// Adds a word that differs from the others if it can. The first comes with a second.
void addWord(Experiment& experiment);

/// The last two go together.
void removeWord(Experiment& experiment, int index);

/// Spells a word from class names with commas between them. The other words are cut or lengthened to match.
void spellWord(Experiment& experiment, int index, const std::string& spelling);

/// Keeps the noise and the words in step after a class has been added at the end, or removed.
void followAddedClass(Experiment& experiment);
void followRemovedClass(Experiment& experiment, int index);

}  // namespace plab
