#pragma once

#include "core/edits/sketches.h"

// Paths in two inputs, as the pointer makes them.
namespace plab {

/// Whether the classes have two inputs, and neither is a bit.
bool takesPaths(const Experiment& experiment);

/// The class that the view is drawing becomes one path along the stroke.
void drawPath(Setup& setup, const PenStroke& stroke);

/// Adds a point to a path that passes near it, if one does. Beyond an end, the path grows.
bool addPathPoint(Experiment& experiment, const Eigen::Vector2d& point);

/// The shape must be a path for both of these.
Path withoutPoint(const Shape& shape, Index point);
Path withPointAt(const Shape& shape, Index point, Index input, double value);

}  // namespace plab
