#pragma once

#include "core/experiment/experiment.h"

namespace plab {

/// Returns the heading of a score, with whatever the experiment decides about its meaning: which class it is
/// about, and whether rejected inputs count.
std::string scoreHeading(const ScoreInfo& info, const Experiment& experiment);

/// Whether the experiment has all that the score needs.
bool isComputed(const ScoreInfo& info, const Experiment& experiment);

}  // namespace plab
