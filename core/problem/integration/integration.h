#pragma once

#include <array>
#include <memory>

#include "core/problem/integration/verdicts.h"
#include "core/problem/problem.h"
#include "core/problem/training_set.h"

namespace plab {

/// Points that stand for a distribution of inputs. Every smooth score is a weighted sum over them.
struct WeightedPoints {
    Matrix inputs;      ///< D × N
    Array weights;      ///< Sum to 1
    Matrix targets;     ///< The probability that each output's target is 1, M × N
    Array bulkWeights;  ///< The weights in the bulk, and 0 outside it
};

/// Returns at most `most` of a set of rows, from all over it.
WeightedPoints thinned(const WeightedPoints& points, Index most);

/// The inputs of some of the points, each as often as its weight says, but never twice.
Matrix typicalPoints(const WeightedPoints& points, int most);

/// A way of integrating over the inputs. As it is, it sums over its points, as for a table's held-out rows.
class Integration {
public:
    explicit Integration(WeightedPoints rows = {}) : points(std::move(rows)) {}
    virtual ~Integration() = default;

    /// Given the verdicts at its points. A method that can finds the boundaries between them.
    virtual Confusion confusion(const Decider& decide, const std::vector<Verdict>& verdicts) const;

    /// Some of its random points, as an integration of its own.
    Integration batch(const std::vector<Index>& members) const;

    WeightedPoints points;
    bool isRandom = false;  ///< Its sums then have standard errors
    /// These weigh each point as if the classes were equally common, and each class only over its own bulk.
    Array balancedWeights;
    double bulkDensity = 0;      ///< The lowest p(x) in the bulk, the densest region that holds 99% of it
    std::vector<Interval> bulk;  ///< From left to right, with one input

protected:
    /// Takes these inputs as its points, given Bayes' rule there and the probability that each stands for.
    void cover(Matrix inputs, const BayesRule& rule, const Array& masses);
    /// The same for those that matter and have a posterior. Returns their places.
    std::vector<Index> coverPossible(const Matrix& inputs, const BayesRule& rule, const Array& masses);
};

// Each method gives null for a problem that it does not suit.
std::unique_ptr<Integration> sumOverBits(const Problem& problem, const ProgressCallback& onProgress);
std::unique_ptr<Integration> quadratureOnLine(const Problem& problem, const ProgressCallback& onProgress);
std::unique_ptr<Integration> quadratureInPlane(const Problem& problem, const ProgressCallback& onProgress);
std::unique_ptr<Integration> meanOverRandomPoints(const Problem& problem, const ProgressCallback& onProgress);

/// Whether it has more than two inputs, and is not summed over its bits.
bool needsRandomPoints(const KnownProblem& problem);
/// Draws as many of each class that occurs, and always from the same random numbers.
TrainingSet randomPointsOf(const Problem& problem, const ProgressCallback& onProgress = neverCancel);
Index randomPointCount(Index inputs);
/// Random points are dealt out into this many batches, whose differences give the standard errors.
inline constexpr int randomBatches = 32;
inline constexpr int mostSummedBits = 16;

/// The one registration of every method.
inline constexpr std::array integrationMethods{sumOverBits, quadratureOnLine, quadratureInPlane,
                                               meanOverRandomPoints};

/// Integrates by the first method that suits the problem. Throws an InputError if that would take over a
/// minute.
std::unique_ptr<Integration> integrationOf(const Problem& problem,
                                           const ProgressCallback& onProgress = neverCancel);

}  // namespace plab
