#pragma once

#include "core/analysis/truth.h"
#include "core/experiment/experiment.h"

namespace plab {

/// What the x axis of a plot of curves runs along: the one input itself, or with two inputs, a
/// slice through the plane from A (at 0) to B (at 1).
class InputLine {
public:
    explicit InputLine(const Experiment& experiment);

    /// Empty with one input. Unless the view sets it, it runs through the first and the last class.
    const std::optional<Slice>& slice() const { return slice_; }

    /// The inputs at 1 × N positions, D × N.
    Matrix inputsAt(const Matrix& positions) const;
    Matrix inputsAt(const std::vector<double>& positions) const { return inputsAt(toPoints(positions)); }
    /// The predictor as a function of position.
    Predictor along(Predictor predictor) const;

    /// Positions at which curves are kept without their models: finely over the classes, coarsely well
    /// beyond.
    std::vector<double> keptGrid(const Problem& problem) const;

private:
    std::optional<Slice> slice_;
};

}  // namespace plab
