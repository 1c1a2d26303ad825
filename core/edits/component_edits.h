#pragma once

#include "core/experiment/experiment.h"

// Edits of the components of a known problem, with any number of inputs.
namespace plab {

/// Returns the shape with another centre, or chance of a 1, along one input.
Shape withLevel(const Shape& shape, Index input, double level);

/// A Gaussian placed so along the first input, and along any others like `model`, whose bits it keeps.
Shape shapeBeside(const Shape& model, Placement first);

/// Adds such a shape at `centre`, or beside the last component.
void addComponent(Mixture& mixture, std::optional<double> centre = {});

/// Gives a component, or one input of it, the kind at this place in `standardShapes()`. It keeps its centre
/// and its width, and a drawn one starts as a tracing. An input becomes binary, or stops being so, in every
/// component.
void changeKind(KnownProblem& problem, int owner, int component, int kind, std::optional<Index> input = {});

/// Writes a Gaussian's covariance out, or keeps only its deviations.
Gaussian withOtherCovariance(const Shape& shape);

/// Drops the last inputs of every component, or adds some that are the same in all.
void setInputCount(Experiment& experiment, int inputs);

}  // namespace plab
