// What the members of an ensemble or of a Bayesian network say together.
#pragma once

#include "core/analysis/correction.h"

namespace plab {

/// It has an array of N inputs × members for each output.
using MemberOutputs = std::vector<Eigen::ArrayXXd>;

/// Returns the members' mean, M × N.
Matrix meanOf(const MemberOutputs& members);

/// Returns the outputs with each member corrected on its own.
MemberOutputs corrected(MemberOutputs members, const Correction& correction);

/// Returns the entropy of each column of probabilities, in nats.
Array entropies(const Matrix& probabilities);

/// The entropy of the members' mean at each input, in the two parts of Depeweg and others (2018).
struct EntropySplit {
    Array aleatoric;  ///< It is the members' mean entropy.
    Array epistemic;  ///< It is the rest, which comes from their disagreement.
};

/// The outputs must be one for each class.
EntropySplit splitOfEntropy(const MemberOutputs& members);

/// Returns the band of one output, N × 2. Its edges are the members that lie a tenth of the way in from each
/// end, so one more member would fall inside it about 80% of the time.
Eigen::ArrayX2d bandOf(const Eigen::ArrayXXd& members);

/// Returns, for each input, the proportion of the outputs whose band holds the truth.
Array heldByBand(const MemberOutputs& members, const Matrix& truth);

}  // namespace plab
