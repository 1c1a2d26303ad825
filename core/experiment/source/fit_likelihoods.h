#pragma once

#include "core/problem/component.h"
#include "core/problem/labelled_rows.h"

namespace plab {

/// A mixture of up to four Gaussians for the rows of one class, which have one or two inputs.
Mixture fitLikelihood(const LabelledRows& rows, int label);

}  // namespace plab
