#pragma once

#include "ui/render/layout/figure_layout.h"

class QPainter;

namespace plab {

struct FigureSubject;

/// Marks the input under `point`, which lies in panel `pointed`, in every plot that shows it, and
/// adds the table of Bayes' rule there.
void paintProbeOverlay(QPainter& painter, const FigureSubject& subject, const Figure& figure,
                       const FigureLayout& layout, std::size_t pointed, QPointF point);

}  // namespace plab
