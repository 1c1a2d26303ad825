#pragma once

#include <QRectF>

#include "core/lessons/formula.h"
#include "ui/style/colours.h"

class QPainter;

namespace plab {

/// Returns the height of one line of mathematics in type of this size, with its margins.
double formulaHeight(const Formula& formula, double size);

double formulaWidth(const Formula& formula, double size);

/// In the middle of the area, and smaller if it would not fit.
void paintFormula(QPainter& painter, const Formula& formula, double size, const QRectF& area,
                  Colours colours);

}  // namespace plab
