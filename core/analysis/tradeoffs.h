#pragma once

#include "core/analysis/decision_rule.h"
#include "core/problem/integration/integration.h"

#include <optional>

// Curves that a threshold traces out. Points with equal outputs always cross it together.

namespace plab {

struct Tradeoff {
    std::vector<double> xs;
    std::vector<double> ys;
    std::vector<double> thresholds;
};

/// The proportion of false alarms (x) against that of hits (y), as the threshold on one class's proportion of
/// the outputs falls. Empty if the class, or all the others, never occur.
Tradeoff rocCurve(const Matrix& outputs, const WeightedPoints& points, Index positive);

/// Integrates by trapezoids, so a tie counts a half. An empty curve has no area.
std::optional<double> areaUnder(const Tradeoff& curve);

/// §4.4: the share rejected (x) against the error among the rest (y), as the threshold on the rule's
/// confidence falls. A rule that rejects by cost has the mean loss in place of the error.
Tradeoff errorRejectCurve(const Matrix& outputs, const WeightedPoints& points, const DecisionRule& rule);

}  // namespace plab
