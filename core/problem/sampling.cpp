#include "core/problem/sampling.h"

#include <numeric>

#include "core/problem/kept_numbers.h"
#include "core/problem/teaching.h"

namespace plab {
namespace {

/// Turns the first of a class's variates into its samples, D × N.
void placeSamples(const Mixture& mixture, const Variates& variates, Matrix::ColsBlockXpr points) {
    // Counted and not searched for, since the branches of a search cannot be predicted.
    const double total =
        std::accumulate(mixture.begin(), mixture.end(), 0.0,
                        [](double sum, const Component& component) { return sum + component.weight; });
    Eigen::ArrayXi picked = Eigen::ArrayXi::Zero(points.cols());
    double weightUpTo = 0;
    for (const Component& component : std::span(mixture).first(mixture.size() - 1)) {
        weightUpTo += component.weight;
        for (Index n = 0; n < picked.size(); ++n) {
            picked[n] += static_cast<int>(weightUpTo < variates.picks[n] * total);
        }
    }
    std::vector<int> samples(picked.size() + 1);
    for (int k = 0; k < std::ssize(mixture); ++k) {
        std::size_t count = 0;
        for (int n = 0; n < picked.size(); ++n) {
            samples[count] = n;
            count += static_cast<std::size_t>(picked[n] == k);
        }
        sample(mixture[k].shape, {variates, std::span(samples).first(count), points});
    }
}

Matrix inputsFrom(const KnownProblem& known, const DataSpec& spec, KeptNumbers* kept,
                  const ProgressCallback& onProgress) {
    Matrix inputs(known.inputCount(), std::accumulate(spec.counts.begin(), spec.counts.end(), 0));
    for (Index m = 0, drawn = 0; m < std::ssize(spec.counts); drawn += spec.counts[m++]) {
        onProgress(0);
        if (const auto variates = kept != nullptr ? kept->variates(spec, m) : nullptr) {
            placeSamples(known.likelihoods[m], *variates, inputs.middleCols(drawn, spec.counts[m]));
            continue;
        }
        RandomStream stream(spec.seed, spec.purpose, m);
        forEachBlock(
            spec.counts[m],
            [&](Index first, Index count) {
                onProgress(0);
                placeSamples(known.likelihoods[m], Variates(stream, inputs.rows(), count),
                             inputs.middleCols(drawn + first, count));
            },
            2048);
    }
    return inputs;
}

Matrix inputsFrom(const RowSplit& split, const DataSpec& spec, KeptNumbers* /*kept*/,
                  const ProgressCallback& /*onProgress*/) {
    std::vector<Index> chosen;
    for (std::size_t m = 0; const std::vector<Index>& own : shuffledRows(spec)) {
        const bool isAllHeldOut = split.heldOut[m] == std::ssize(own);
        std::copy_n(own.begin() + (isAllHeldOut ? 0 : split.heldOut[m]), spec.counts[m],
                    std::back_inserter(chosen));
        ++m;
    }
    return split.rows->inputs(Eigen::indexing::all, chosen);
}

/// Always takes two numbers, so that more noise flips the same labels and some more.
Index noisyLabel(Index label, Index classCount, double noise, RandomStream& random) {
    const bool flips = random.unit() < noise;
    const auto other = (label + 1 + static_cast<Index>(random.below(classCount - 1))) % classCount;
    return flips ? other : label;
}

void repeatConfused(Matrix& inputs, std::vector<std::uint8_t>& labels, const Teaching& teaching, int copies,
                    const ProgressCallback& onProgress) {
    std::vector<Index> patterns;
    forEachBlock(inputs.cols(), [&](Index first, Index count) {
        onProgress(0);
        const Matrix posteriors = teaching.labelPosteriors(inputs.middleCols(first, count));
        for (Index n = 0; n < count; ++n) {
            patterns.insert(patterns.end(),
                            labels[first + n] == likeliestLabel(posteriors, n) ? 1 : 1 + copies, first + n);
        }
    });
    inputs = inputs(Eigen::indexing::all, patterns).eval();
    std::vector<std::uint8_t> repeated(patterns.size());
    std::ranges::transform(patterns, repeated.begin(), [&labels](Index pattern) { return labels[pattern]; });
    labels = std::move(repeated);
}

}  // namespace

std::vector<int> apportion(int total, const std::vector<double>& proportions) {
    const double sum = std::accumulate(proportions.begin(), proportions.end(), 0.0);
    std::vector<int> counts;
    std::vector<double> remainders;
    for (const double proportion : proportions) {
        const double exact = total * (proportion / sum);
        counts.push_back(static_cast<int>(exact));
        remainders.push_back(proportion > 0 ? exact - counts.back() : -1);
    }
    for (int left = total - std::accumulate(counts.begin(), counts.end(), 0); left > 0; --left) {
        const auto largest = std::ranges::max_element(remainders);
        ++counts[largest - remainders.begin()];
        *largest -= 1;
    }
    return counts;
}

std::vector<std::vector<Index>> shuffledRows(const DataSpec& spec) {
    std::vector<std::vector<Index>> byClass(spec.rows()->counts.size());
    for (Index n = 0; n < spec.rows()->size(); ++n) {
        byClass[spec.rows()->labels[n]].push_back(n);
    }
    for (std::uint32_t m = 0; std::vector<Index> & own : byClass) {
        RandomStream(spec.seed, Purpose::Split, m++).shuffle(own);
    }
    return byClass;
}

TrainingSet drawTrainingSet(const DataSpec& spec, const ProgressCallback& onProgress) {
    return drawTrainingSetWith(nullptr, spec, onProgress);
}

TrainingSet drawTrainingSetWith(KeptNumbers* kept, const DataSpec& spec, const ProgressCallback& onProgress) {
    const Index classCount = std::ssize(spec.counts);
    Matrix inputs = std::visit([&](const auto& source) { return inputsFrom(source, spec, kept, onProgress); },
                               spec.source);
    std::vector<std::uint8_t> labels;
    labels.reserve(inputs.cols());
    for (Index m = 0; m < classCount; ++m) {
        labels.insert(labels.end(), spec.counts[m], m);
        if (spec.labelNoise > 0) {
            RandomStream noise(spec.seed, Purpose::LabelNoise, m);
            std::generate(labels.end() - spec.counts[m], labels.end(),
                          [&] { return noisyLabel(m, classCount, spec.labelNoise, noise); });
        }
    }
    if (spec.repeatConfused > 0) {
        repeatConfused(inputs, labels, Teaching(spec), spec.repeatConfused, onProgress);
    }
    return {std::move(inputs), std::move(labels), targetCodes(spec), spec.hasHeavyTails};
}

}  // namespace plab
