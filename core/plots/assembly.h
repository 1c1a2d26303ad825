// Puts the plots of the catalogue together into a figure.
#pragma once

#include "core/figure/figure.h"

namespace plab {

struct FigureSubject;

/// Builds the figure of a plot or a stack, by its id.
Figure buildFigure(const std::string& id, const FigureSubject& subject);

}  // namespace plab
