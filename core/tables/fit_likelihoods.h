#pragma once

#include <vector>

#include "core/problem/component.h"
#include "core/problem/labelled_rows.h"

namespace plab {

/// A mixture of up to four Gaussians for the rows of one class, which have one or two inputs.
/// EM fits each size, and the Bayesian information criterion chooses among them.
std::vector<Component> fitLikelihood(const LabelledRows& rows, int label);

}  // namespace plab
