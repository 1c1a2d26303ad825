#pragma once

#include "core/problem/problem.h"

namespace plab {

/// Upper bounds on the Bayes error: P₁^β P₂^(1−β) ∫ p₁^β p₂^(1−β) (Duda, Hart and Stork, 2001, §2.8).
struct ErrorBounds {
    double chernoff = 0;       ///< At the best β
    double bhattacharyya = 0;  ///< At β = ½
};

/// Returns nothing unless there are two classes of one Gaussian each.
std::optional<ErrorBounds> errorBounds(const Problem& problem);

}  // namespace plab
