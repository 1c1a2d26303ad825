#pragma once

#include "core/paper/trials.h"

namespace plab {

/// Measures each claim of the paper's section 3, and gives the measures and verdicts as Markdown.
/// `load` gives the built-in examples by name.
std::string claimsReport(Trials& trials, const std::function<Experiment(const std::string&)>& load);

}  // namespace plab
