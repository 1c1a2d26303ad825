#pragma once

#include <QImage>
#include <QPolygonF>

#include <vector>

#include "core/figure/marks.h"
#include "core/kernels/strokes.h"
#include "ui/style/colours.h"

namespace plab {

/// Draws antialiased wide and dashed lines straight into an RGB32 image. Qt's stroker builds and
/// fills an outline for each, which is too slow for live curves.
class LineRaster {
public:
    /// Points are in logical pixels, which the image's device pixel ratio scales.
    void draw(QImage& image, const QPolygonF& line, const Stroke& stroke, const QRectF& clip,
              Colours colours);

private:
    void coverDashes(const QPolygonF& line, const std::vector<double>& dashes);
    void cover(QPointF from, QPointF to);
    void coverShort(QPointF from, QPointF to);

    // These are of the line being drawn, in device pixels.
    double ratio_ = 1;
    float radius_ = 1;
    QRect clip_;
    std::vector<kernels::Dash> dashes_;

    std::vector<float> coverage_;
};

}  // namespace plab
