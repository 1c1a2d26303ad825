#include "core/problem/integration/integration.h"
#include "core/problem/sampling.h"

namespace plab {
namespace {

/// Monte Carlo, stratified by class. A point's class sets only its weight, and its targets are the true
/// posteriors, which takes most of the noise out of every score.
class RandomPoints final : public Integration {
public:
    RandomPoints(const Problem& problem, const ProgressCallback& onProgress) {
        TrainingSet drawn = randomPointsOf(problem, onProgress);
        const BayesRule rule = problem.at(drawn.inputs, onProgress);
        const Array masses = problem.priors()(drawn.labels);
        cover(std::move(drawn.inputs), rule, masses);
        isRandom = true;
        bulkDensity = 0;  // A slice through many inputs says little about where the data are
    }
};

}  // namespace

bool needsRandomPoints(const KnownProblem& problem) {
    const Index inputs = problem.inputCount();
    return inputs > 2 && (inputs > mostSummedBits || std::ssize(problem.bits()) < inputs);
}

/// The most give a Bayes error a standard error under 0.001. With many inputs, time allows fewer.
Index randomPointCount(Index inputs) {
    return std::clamp<Index>(1'000'000 / inputs, 6400, 32'000);
}

TrainingSet randomPointsOf(const Problem& problem, const ProgressCallback& onProgress) {
    const Index perBatch = randomPointCount(problem.inputCount()) / (randomBatches * problem.classCount());
    std::vector<int> counts;
    for (const double prior : problem.priors()) {
        counts.push_back(prior > 0 ? static_cast<int>(perBatch * randomBatches) : 0);
    }
    return drawTrainingSet(
        {.source = KnownProblem{problem.likelihoods}, .counts = counts, .purpose = Purpose::Truth},
        onProgress);
}

std::unique_ptr<Integration> meanOverRandomPoints(const Problem& problem,
                                                  const ProgressCallback& onProgress) {
    return std::make_unique<RandomPoints>(problem, onProgress);
}

}  // namespace plab
