#pragma once

#include <optional>

#include "core/base/interval.h"

namespace plab {

struct Setup;

/// The ranges of the axes that depend on the classes.
struct Framing {
    Interval input;
    double likelihoodTop = 1;
    Interval secondInput;
    bool isCoarse = false;  ///< Maps trade detail for speed while things move
    Interval profile;       ///< Of the classes' levels, with many inputs

    double jointTop = 1;  ///< It is for the likelihoods times their priors.

    bool operator==(const Framing&) const = default;
};

/// Fits the classes or the table. An axis of `previous` is kept while it still shows the problem well, so
/// that small edits do not move it.
Framing framingFor(const Setup& setup, const std::optional<Framing>& previous = {});

}  // namespace plab
