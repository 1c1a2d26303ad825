#pragma once

#include "core/figure/figure.h"
#include "core/plots/context/subject.h"

namespace plab {

/// A plot as it is exported, in the document's figure style.
Figure styledFigure(const std::string& id, FigureSubject subject);

}  // namespace plab
