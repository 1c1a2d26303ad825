#pragma once

#include "core/figure/contours.h"
#include "core/figure/figure.h"

namespace plab {

class PlotContext;

/// Makes small plots of values over the inputs: curves with one input, and maps with more. Each marks the
/// probe.
class Thumbnails {
public:
    explicit Thumbnails(const PlotContext& context);

    /// The inputs that values are wanted at, D × N. The last is the probe.
    const Matrix& points() const { return points_; }

    /// With one input, the classes' likelihoods if they are known.
    Panel ofInput(int input) const;
    /// Without an ink, a curve is dark and a map is coloured by sign.
    Panel ofNode(const Array& responses, Interval range, std::optional<Ink> ink) const;
    /// Over its truth, unless that is empty.
    Panel ofOutput(const Array& outputs, const Array& truth, Ink ink) const;

private:
    bool areMaps() const { return points_.rows() > 1; }
    Panel emptyPanel(Interval range) const;
    Curve curveOf(const Array& values, Stroke stroke) const;

    const PlotContext& context_;
    PlaneGrid grid_;
    Matrix points_;
};

}  // namespace plab
