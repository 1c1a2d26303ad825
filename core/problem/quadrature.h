#pragma once

#include "core/problem/plane_cells.h"
#include "core/problem/problem.h"

namespace plab {

/// Points that stand for a distribution of inputs. Every smooth score is a weighted sum over them.
struct WeightedPoints {
    Matrix inputs;      ///< D × N
    Array weights;      ///< Sum to 1
    Matrix targets;     ///< The probability that each output's target is 1, M × N
    Array bulkWeights;  ///< The weights in the bulk, and 0 outside it
};

/// At most `most` of a set of rows, from all over it.
WeightedPoints thinned(const WeightedPoints& points, Index most);

/// The midpoint rule for p(x). Cells follow the narrowest component that is near, and never straddle
/// a jump or a kink, so neither the units nor the distance between classes affect its accuracy.
struct Quadrature {
    explicit Quadrature(const Problem& problem);
    /// A table's held-out rows stand for its distribution as they are.
    explicit Quadrature(WeightedPoints rows) : points(std::move(rows)) {}

    WeightedPoints points;
    /// The densest region that holds 99% of p(x), from left to right.
    std::vector<Interval> bulk;
    double bulkDensity = 0;  ///< The lowest p(x) in it
    /// For each point: as if the classes were equally common, and each only over its own bulk. None for a
    /// table.
    Array balancedWeights;

    PlaneCells cells;  ///< With two inputs. The points are their centres, and `bulk` is empty.

private:
    void coverLine(const Problem& problem);
    void coverPlane(const Problem& problem);
};

/// Increasing inputs across `range` for drawing: `count` even steps, and more wherever a component
/// is too narrow for those or has a corner.
std::vector<double> plotGrid(const Problem& problem, Interval range, int count);

}  // namespace plab
