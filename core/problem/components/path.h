#pragma once

#include "core/problem/components/shape_parts.h"
#include "core/problem/variates.h"

namespace plab {

/// A piece that is shorter, in deviations, would lose its digits in the difference of two cumulatives.
inline constexpr double shortPiece = 1e-4;

/// A point that is uniform along straight pieces, plus round Gaussian noise.
class Path {
public:
    Path() : Path(Matrix{{-1, 1}}, 0.25) {}
    /// The path runs through D × P points.
    Path(Matrix points, double sd);

    static constexpr ShapeName name{.key = "path", .label = "Path", .visibleWidths = 1, .profileWidths = 1};
    ShapeFields fields() const;
    static Path from(const ShapeFields& fields);

    const Matrix& points() const { return points_; }
    double sd() const { return sd_; }

    double logDensity(double x) const { return marginal(0, 1).logDensities(toPoints({x}))[0]; }
    double cumulative(double x) const;
    double quantile(double probability) const;
    Placement placement() const { return {span().at(0.5), span().length() / 2 + sd_}; }
    Interval bounds() const { return {span().low - 4 * sd_, span().high + 4 * sd_}; }
    Interval ends() const { return {span().low - 8 * sd_, span().high + 8 * sd_}; }  ///< For all purposes
    std::vector<Corner> corners() const;
    /// Moved, and never stretched.
    Path placed(Placement where, Index input) const;

    Index inputCount() const { return points_.rows(); }
    /// Each piece keeps its chance, however short its shadow is.
    Path marginal(Index first, Index count) const;
    Array logDensities(const Matrix& inputs) const;
    void sample(SampleSlots slots) const;

    bool operator==(const Path& other) const;

private:
    Interval span() const { return {points_.row(0).minCoeff(), points_.row(0).maxCoeff()}; }

    Matrix points_;
    double sd_;
    Array chances_;  ///< Of the pieces
};

}  // namespace plab
