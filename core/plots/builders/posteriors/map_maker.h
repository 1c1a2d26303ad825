#pragma once

#include "core/figure/contours.h"
#include "core/plots/context/plot_context.h"

namespace plab {

inline constexpr Stroke bayesStroke{{.opacity = 0.45}, 4.5};

/// With equal scales a map reaches beyond the classes, so that it can fill a panel of another shape.
PlaneGrid mapGrid(const PlotContext& context);

/// Returns a map of one number at each point of the grid, in the inks that `inkOf` gives.
Panel valueMap(const PlotContext& context, const std::string& title, const std::string& series,
               const Array& values, const std::function<Ink(double)>& inkOf);
/// Returns the colour bar of such maps.
ColourBar barOf(Axis axis, const std::function<Ink(double)>& inkOf);

/// Draws single maps over the plane, all on one grid and with one Bayes boundary.
class MapMaker {
public:
    explicit MapMaker(PlotContext& context);

    Panel truthMap(MapKind kind = MapKind::Outputs) const;
    Panel networkMap(const ShownNetwork& network, MapKind kind) const;

private:
    /// The slice is drawn only in a figure that has curves along it.
    bool showsSlice() const;
    /// The map has the colour of the largest output, stronger as it is surer, or of the one output shown.
    /// A map of the decisions has the colour of the class with the least expected loss.
    Panel outputMap(const std::string& name, const Matrix& outputs, double opacity,
                    MapKind kind = MapKind::Outputs) const;
    void addBoundaryFan(Panel& panel, const ShownNetwork& network) const;
    Curve boundaryOf(std::string series, const Matrix& outputs, Stroke stroke, const PlaneGrid& grid) const;
    Panel finished(Panel panel) const;

    PlotContext& context_;
    PlaneGrid grid_;
    Matrix points_;
    DecisionRule rule_;
    Matrix truth_;
    Curve bayesBoundary_;
};

ColourBar colourBar(const PlotContext& context, MapKind kind);

}  // namespace plab
