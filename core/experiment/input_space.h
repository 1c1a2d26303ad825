#pragma once

#include <string>

#include "core/analysis/truth.h"
#include "core/experiment/ellipses.h"
#include "core/experiment/experiment.h"
#include "core/experiment/view_settings.h"

namespace plab {

/// The inputs as CSV heads them: "x", or "x1" and "x2", or a table's own names.
std::vector<std::string> columnNames(const Experiment& experiment);
std::vector<InputColumn> inputColumns(const Experiment& experiment);
/// Null unless the input is a category.
const InputColumn* categoryAt(const Experiment& experiment, int input);

/// Whether the maps can be asked to show these two inputs.
bool isPairOf(std::array<int, 2> pair, const Experiment& experiment);

/// The inputs of an experiment, whether they come from likelihoods or from a table, and the way that plots
/// look at them. Maps show a plane of two inputs. Curves run along a line: the one input itself, or with
/// more, a slice through that plane from A (at 0) to B (at 1).
class InputSpace {
public:
    explicit InputSpace(const Experiment& experiment, const PlaneChoice& plane = {});

    int count() const { return static_cast<int>(extents_.size()); }
    /// The values of an input that are worth showing.
    Interval extent(int input) const { return extents_.at(input); }

    /// The two inputs that maps show: those chosen, or those that best separate a table's classes.
    std::array<int, 2> pair() const { return pair_; }
    /// The inputs at 2 × N points of a map, D × N. Any other inputs are held at their medians.
    Matrix inputsInPlane(const Matrix& points) const;

    /// Empty with one input. Unless it is chosen, it runs through the first and the last class.
    const std::optional<Slice>& slice() const { return slice_; }
    /// The inputs at 1 × N positions along the line, D × N.
    Matrix inputsAt(const Matrix& positions) const;
    Matrix inputsAt(const std::vector<double>& positions) const { return inputsAt(toPoints(positions)); }
    /// The predictor as a function of position. It must not outlive this object.
    Predictor along(Predictor predictor) const;
    /// Positions at which curves are drawn across a range of the one input, or along the whole slice.
    std::vector<double> drawnGrid(Interval range, int count) const;
    /// Positions at which curves are kept without their models: finely over the classes, coarsely well
    /// beyond.
    std::vector<double> keptGrid() const;

private:
    std::optional<Problem> problem_;
    std::vector<Interval> extents_;
    Vector medians_;
    std::array<int, 2> pair_{0, 1};
    std::optional<Slice> slice_;
};

}  // namespace plab
