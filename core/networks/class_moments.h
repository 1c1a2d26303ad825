#pragma once

#include "core/base/progress.h"
#include "core/problem/training_set.h"

namespace plab {

/// The maximum-likelihood mean and covariance of each class, in standardised units. Both are empty for a
/// class without samples.
struct ClassMoments {
    /// With the variances alone, each of the matrices is one column of them.
    enum class Extent : std::uint8_t { Covariances, Variances };

    ClassMoments(const TrainingSet& data, const ProgressCallback& onProgress,
                 Extent extent = Extent::Covariances);

    std::vector<Vector> means;
    std::vector<Matrix> covariances;
    Matrix pooled;
    /// With fewer samples than inputs, they say nothing about some directions. Every class is then made so
    /// wide along those that they decide nothing, as with a pseudoinverse.
    bool ignoresDirections = false;

    /// The variance to give a class along an axis on which its samples have none, or 0 if that flatness is
    /// real. It is not with too few samples, nor along inputs of two values, nor where all classes share it.
    double widthForFlat(const Vector& axis, bool hasFewSamples) const;

private:
    Vector isBinary_;  ///< 1 for each input with two values at most
};

}  // namespace plab
