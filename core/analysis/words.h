// §4.3: words that are sequences of classes, each place of which gives one input. The words are equally
// likely.
#pragma once

#include <optional>
#include <vector>

#include "core/problem/integration/integration.h"

namespace plab {

/// The class at each place of each word.
using Vocabulary = std::vector<std::vector<int>>;

/// Utterances of every word, whose inputs are among the scored points. They follow Sobol's sequence, so a
/// mean over them is far more exact than one over as many random utterances.
class Utterances {
public:
    /// There are none if a word has a class that never occurs.
    Utterances(Vocabulary words, const WeightedPoints& points, Index inAll);

    bool exist() const { return !picks_.empty(); }

    /// The log of each word's product of `factors`, classes × points, for the utterances of one: words ×
    /// utterances.
    Matrix logScores(const Matrix& factors, std::size_t spoken) const;

    /// How often the word with the highest product is not the one that was spoken. A tie goes to the first.
    double error(const Matrix& factors) const;

private:
    Matrix summed(const Matrix& logs, std::size_t spoken) const;

    Vocabulary words_;
    std::vector<Eigen::MatrixXi> picks_;    ///< For each word, places × utterances
    std::vector<Eigen::ArrayXXd> chances_;  ///< For each word, the true probability of each at its utterances
};

/// The outputs as probabilities, each over its class's prior in training. A class that training lacks gets 0.
Matrix scaledOutputs(const Matrix& outputs, const Vector& priors);

}  // namespace plab
