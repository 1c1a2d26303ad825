#pragma once

#include "ui/render/layout/figure_layout.h"

class QPainter;

namespace plab {

struct FigureSubject;

/// Returns the inputs of the case whose dot is nearest to the point, or none if no dot is near.
std::vector<double> caseAt(QPointF point, const Panel& panel, const PanelFrame& frame);

/// Lights a case in every plot that can show it, and gives its numbers in a corner that is away from the
/// pointer.
void paintCase(QPainter& painter, const FigureSubject& subject, const Figure& figure,
               const FigureLayout& layout, const std::vector<double>& inputs, std::optional<QPointF> pointer);

}  // namespace plab
