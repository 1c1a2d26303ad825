// Puts the plots of the catalogue together into a figure.
#pragma once

#include "core/figure/figure.h"

namespace plab {

struct FigureSubject;
class PlotContext;

/// Of a plot or a stack, by its id.
Figure buildFigure(const std::string& id, const FigureSubject& subject);

/// Shares out the room of the Posteriors tab, and adds the legend that its parts cannot know they need.
void finishOverview(Figure& figure, PlotContext& context);

/// The Rejection tab with more than one input.
std::vector<Panel> rejectionInPlane(PlotContext& context);

}  // namespace plab
