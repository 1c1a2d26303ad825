#pragma once

#include <memory>

#include "core/problem/integration/verdicts.h"
#include "core/problem/problem.h"

namespace plab {

/// Points that stand for a distribution of inputs. Every smooth score is a weighted sum over them.
struct WeightedPoints {
    Matrix inputs;      ///< D × N
    Array weights;      ///< Sum to 1
    Matrix targets;     ///< The probability that each output's target is 1, M × N
    Array bulkWeights;  ///< The weights in the bulk, and 0 outside it
};

/// At most `most` of a set of rows, from all over it.
WeightedPoints thinned(const WeightedPoints& points, Index most);

/// A way of integrating over the inputs. As it is, it sums over its points, as for a table's held-out rows.
class Integration {
public:
    explicit Integration(WeightedPoints rows = {}) : points(std::move(rows)) {}
    virtual ~Integration() = default;

    /// Given the verdicts at its points. A method that can finds the boundaries between them.
    virtual Confusion confusion(const Decider& decide, const std::vector<Verdict>& verdicts) const;

    WeightedPoints points;
    /// For each point: as if the classes were equally common, and each only over its own bulk.
    Array balancedWeights;
    double bulkDensity = 0;      ///< The lowest p(x) in the bulk, the densest region that holds 99% of it
    std::vector<Interval> bulk;  ///< From left to right, with one input

protected:
    /// Takes these inputs as its points, given Bayes' rule there and the volume that each stands for.
    void cover(Matrix inputs, const BayesRule& rule, const Array& volumes);
};

// Each method gives null for a problem that it does not suit.
std::unique_ptr<Integration> quadratureOnLine(const Problem& problem);
std::unique_ptr<Integration> quadratureInPlane(const Problem& problem);

/// The one registration of every method.
inline constexpr std::array integrationMethods{quadratureOnLine, quadratureInPlane};

/// By the first method that suits it.
std::unique_ptr<Integration> integrationOf(const Problem& problem);

}  // namespace plab
