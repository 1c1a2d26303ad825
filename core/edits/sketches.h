#pragma once

#include "core/analysis/truth.h"
#include "core/document/setup.h"

namespace plab {

// What the pointer draws: likelihoods, and guesses at the posteriors.

/// The points that the pointer passed through, in a plot's units.
using PenStroke = std::vector<std::array<double, 2>>;

Drawn traced(const Shape& shape, Interval range);

/// The drawn component of the class that the view is drawing, as class and component.
std::optional<std::pair<int, int>> drawnComponent(const Setup& setup);

/// That component takes the stroke's heights where the stroke passes, and keeps its own elsewhere.
void drawLikelihood(Setup& setup, const PenStroke& stroke);

/// Whether a drag over the posteriors sketches a guess.
bool takesGuess(const Setup& setup);

/// The same for the guess at the class in focus.
void drawGuess(Setup& setup, const PenStroke& stroke);

/// The guesses as outputs. Classes without one share what is left as the truth would, so that only what
/// was sketched is judged. Empty without guesses. It must not outlive its arguments.
Predictor guessPredictor(const Setup& setup, const Truth& truth);

}  // namespace plab
