#pragma once

#include "core/base/matrix.h"
#include "core/problem/data_spec.h"
#include "core/problem/problem.h"

// What a training set really teaches, when it differs from the world.

namespace plab {

/// Outputs × classes: 1 where the output's set holds the class. Without sets, the identity.
Matrix membership(const std::vector<std::vector<int>>& sets, Index classCount);

/// The desired outputs for each label, outputs × classes.
Matrix targetCodes(const DataSpec& spec);

/// The chance of each label for each true class, labels × classes.
Matrix labelChances(const DataSpec& spec);

/// It needs known likelihoods.
class ExpectedTargets {
public:
    explicit ExpectedTargets(const DataSpec& spec);

    /// The probability of each label at N inputs, before any pattern is repeated: classes × N.
    Matrix labelPosteriors(const Matrix& inputs) const;

    /// The mean target at N inputs, which is what a perfect network would learn: outputs × N. NaN outside the
    /// kept range.
    Matrix taught(const Matrix& inputs) const;

private:
    Problem problem_;  ///< With the training set's priors
    Matrix noise_;     ///< Label × class
    Matrix codes_;
    int extraCopies_;
    KeptRange keep_;
};

/// The first of the most probable labels. A pattern with any other label counts as often confused.
Index likeliestLabel(const Matrix& labelPosteriors, Index pattern);

}  // namespace plab
