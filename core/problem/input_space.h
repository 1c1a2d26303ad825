#pragma once

#include <array>
#include <functional>
#include <optional>

#include "core/problem/footprint.h"
#include "core/problem/labelled_rows.h"

namespace plab {

/// Anything that maps D × N inputs to M × N outputs: a network, or Bayes' rule itself.
using Predictor = std::function<Matrix(const Matrix& inputs)>;

/// Two points of the plane.
using Slice = std::array<std::array<double, 2>, 2>;

/// This says where plots cut through more than one input. What is left out is chosen to suit the classes.
struct PlaneChoice {
    std::optional<Slice> slice;
    std::optional<std::array<int, 2>> pair;  ///< The inputs of a table that the maps show, from 0
    bool operator==(const PlaneChoice&) const = default;
};

/// The inputs, and the way that plots look at them. Maps show a plane of two inputs. Curves run along a line:
/// the one input itself, or with more, a slice through that plane from A (at 0) to B (at 1).
struct InputSpace {
    std::vector<InputColumn> columns;
    std::vector<Interval> extents;  ///< The values of each that are worth showing
    Vector medians;                 ///< At which the inputs outside the plane are held
    std::array<int, 2> pair{0, 1};  ///< The inputs of the plane
    std::optional<Slice> slice;     ///< Empty with one input
    std::vector<Footprint>
        details;  ///< That a curve along the one input must not step over, if they are known

    std::vector<int> bits;  ///< The binary inputs. A plot between 0 and 1 shows the nearer.

    /// The inputs at 2 × N points of a map, D × N.
    Matrix inputsInPlane(const Matrix& points) const;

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
};

}  // namespace plab
