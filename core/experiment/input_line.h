#pragma once

#include <array>
#include <optional>
#include <vector>

#include "core/analysis/truth.h"
#include "core/experiment/experiment.h"

namespace plab {

/// The two inputs that maps show: the view's, or those that best separate a table's classes.
std::array<int, 2> shownPair(const Experiment& experiment);
/// The inputs at 2 × N points of a map, D × N. A table's other inputs are held at their medians.
Matrix inputsInPlane(const Experiment& experiment, const Matrix& points);
/// The values of an input that are worth showing.
Interval inputExtent(const Experiment& experiment, int input);

/// What the x axis of a plot of curves runs along: the one input itself, or with more, a slice through
/// the maps' plane from A (at 0) to B (at 1). The experiment must outlive it.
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
    /// Positions at which curves are drawn across a range of the one input, or along the whole slice.
    std::vector<double> drawnGrid(Interval range, int count) const;
    /// Positions at which curves are kept without their models: finely over the classes, coarsely well
    /// beyond.
    std::vector<double> keptGrid() const;

private:
    const Experiment& experiment_;
    std::optional<Slice> slice_;
};

}  // namespace plab
