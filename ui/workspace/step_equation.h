#pragma once

#include "ui/widgets/formula_view.h"

namespace plab {

class Session;

/// Shows the equation of the step that is being followed, and hides itself where there is none.
FormulaView* makeStepEquation(Session& session, double scale = 1);

}  // namespace plab
