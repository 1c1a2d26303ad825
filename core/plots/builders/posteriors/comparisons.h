#pragma once

#include "core/figure/figure.h"

#include <optional>

namespace plab {

// What the plot of outputs adds for comparison: repeated draws, and pinned curves.

class PlotContext;
struct ShownNetwork;
struct SpreadOfDraws;

/// The draws, if they belong on the plots at this point of the timeline.
const SpreadOfDraws* shownSpread(const PlotContext& context);
/// Returns a note such as "8 of 40 draws". With a network, it says how often that one diverged.
std::string drawsNote(const SpreadOfDraws& spread, std::optional<int> network = {});

/// Adds a network's faint curves, or their median and band. True if the median stands in for its own curves.
bool addDraws(Panel& panel, const PlotContext& context, const ShownNetwork& network);

/// Adds the pins of every network, or of one. The first panel also takes pinned networks that have none of
/// their own.
void addPins(Panel& panel, const PlotContext& context, std::optional<int> network, bool isFirst);

}  // namespace plab
