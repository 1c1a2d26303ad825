#include "core/problem/sampling.h"

#include <numeric>

#include "core/base/errors.h"
#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/problem/expected_targets.h"
#include "core/problem/kept_numbers.h"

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

/// The inputs of each class in turn, and how many each has.
struct SamplesByClass {
    Matrix inputs;
    std::vector<int> counts;
};

/// Tries samples in the classes' proportions, and keeps those inside until there are `wanted` or `mostTried`
/// have been tried. It is handed each with its class, and returns how many it tried.
template <class Take>
double forEachKept(const KnownProblem& known, const DataSpec& spec, Index wanted, double mostTried,
                   const ProgressCallback& onProgress, const Take& take) {
    constexpr Index atOnce = 128;
    const Index classes = std::ssize(spec.counts);
    const Array mix = Eigen::Map<const Eigen::ArrayXi>(spec.counts.data(), classes).cast<double>();
    std::vector<RandomStream> streams;
    for (Index m = 0; m < classes; ++m) {
        streams.emplace_back(spec.seed, spec.purpose, m);
    }
    std::vector<Matrix> waiting(classes, Matrix(known.inputCount(), atOnce));
    std::vector<Index> tried(classes);
    Array due = 0.5 / mix;  // When each class's next sample comes
    double total = 0;
    for (Index found = 0; found < wanted && total < mostTried; ++total) {
        Index m = 0;
        due.minCoeff(&m);
        due[m] += 1 / mix[m];
        const Index n = tried[m]++ % atOnce;
        if (n == 0) {
            onProgress(static_cast<double>(found) / static_cast<double>(wanted));
            placeSamples(known.likelihoods[m], Variates(streams[m], known.inputCount(), atOnce),
                         waiting[m].middleCols(0, atOnce));
        }
        if (spec.keep.holds(waiting[m], n)) {
            take(m, waiting[m].col(n));
            ++found;
        }
    }
    return total;
}

/// Draws as many as are asked for.
SamplesByClass keptSamples(const KnownProblem& known, const DataSpec& spec,
                           const ProgressCallback& onProgress) {
    const Index wanted = std::reduce(spec.counts.begin(), spec.counts.end());
    std::vector<std::vector<double>> values(spec.counts.size());
    forEachKept(known, spec, wanted, std::numeric_limits<double>::infinity(), onProgress,
                [&values](Index m, const auto& sample) {
                    values[m].insert(values[m].end(), sample.begin(), sample.end());
                });
    SamplesByClass kept{Matrix(known.inputCount(), wanted)};
    for (double* into = kept.inputs.data(); const std::vector<double>& own : values) {
        into = std::ranges::copy(own, into).out;
        kept.counts.push_back(static_cast<int>(std::ssize(own) / known.inputCount()));
    }
    return kept;
}

/// A table has no others to put in place of the rows that lie outside.
SamplesByClass keptSamples(const RowSplit& split, const DataSpec& spec, const ProgressCallback& onProgress) {
    const Matrix all = inputsFrom(split, spec, nullptr, onProgress);
    std::vector<int> counts;
    std::vector<Index> inside;
    for (Index n = 0; const int count : spec.counts) {
        int& own = counts.emplace_back();
        for (const Index end = n + count; n < end; ++n) {
            if (spec.keep.holds(all, n)) {
                inside.push_back(n);
                ++own;
            }
        }
    }
    if (inside.empty()) {
        // One small draw must not stop a whole sweep, so it takes more of the training rows until one lies
        // inside.
        DataSpec more = spec;
        for (std::size_t m = 0; m < more.counts.size(); ++m) {
            more.counts[m] = std::max(
                spec.counts[m], std::min<int>(2 * spec.counts[m], split.rows->counts[m] - split.heldOut[m]));
        }
        if (more.counts != spec.counts) {
            return keptSamples(split, more, onProgress);
        }
        throw InputError({"training.keep", "the kept range"},
                         "holds none of the training rows. Make it wider");
    }
    return {all(Eigen::indexing::all, inside), counts};
}

/// Always takes two numbers, so that more noise flips the same labels and some more.
Index noisyLabel(Index label, const Matrix& chances, RandomStream& random) {
    const double noise = 1 - chances(label, label);
    const bool flips = random.unit() < noise;
    double left = random.unit() * noise;
    Index other = label;
    for (Index step = 1; flips && step < chances.rows() && left >= 0; ++step) {
        other = (label + step) % chances.rows();
        left -= chances(other, label);
    }
    return other;
}

/// Returns the set with more copies of each pattern whose label is not the likeliest at its input.
TrainingSet withConfusedRepeated(const TrainingSet& set, const ExpectedTargets& expected, int copies,
                                 const ProgressCallback& onProgress) {
    std::vector<Index> patterns;
    forEachBlock(set.size(), [&](Index first, Index count) {
        onProgress(0);
        const Matrix posteriors = expected.labelPosteriors(set.inputs.middleCols(first, count));
        for (Index n = 0; n < count; ++n) {
            const bool isConfused = set.labels[first + n] != likeliestLabel(posteriors, n);
            patterns.insert(patterns.end(), isConfused ? 1 + copies : 1, first + n);
        }
    });
    return set.subset(patterns);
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
    SamplesByClass drawn = std::visit(
        [&](const auto& source) {
            return spec.keep.isAll() ? SamplesByClass{inputsFrom(source, spec, kept, onProgress), spec.counts}
                                     : keptSamples(source, spec, onProgress);
        },
        spec.source);
    const Matrix chances = labelChances(spec);
    std::vector<std::uint8_t> labels;
    labels.reserve(drawn.inputs.cols());
    for (Index m = 0; m < classCount; ++m) {
        labels.insert(labels.end(), drawn.counts[m], m);
        if (chances(m, m) < 1) {
            RandomStream noise(spec.seed, Purpose::LabelNoise, m);
            std::generate(labels.end() - drawn.counts[m], labels.end(),
                          [&] { return noisyLabel(m, chances, noise); });
        }
    }
    TrainingSet set(std::move(drawn.inputs), std::move(labels), targetCodes(spec), spec.hasHeavyTails);
    if (spec.repeatConfused > 0) {
        set = withConfusedRepeated(set, ExpectedTargets(spec), spec.repeatConfused, onProgress);
    }
    if (!spec.keep.isAll()) {
        set.priors =
            chances * Eigen::Map<const Eigen::VectorXi>(spec.counts.data(), classCount).cast<double>();
        set.priors /= set.priors.sum();
    }
    if (spec.targets == Targets::Posteriors) {
        const ExpectedTargets expected(spec);
        set.softTargets.resize(set.outputCount(), set.size());
        forEachBlock(set.size(), [&](Index first, Index count) {
            onProgress(0);
            set.softTargets.middleCols(first, count) = expected.taught(set.inputs.middleCols(first, count));
        });
    }
    return set;
}

void checkKeptRange(const DataSpec& spec) {
    constexpr Index enoughToJudge = 20;
    constexpr double mostTried = 20'000;
    constexpr double mostValues = 2e8;  // Some seconds of drawing
    const auto* known = std::get_if<KnownProblem>(&spec.source);
    if (spec.keep.isAll()) {
        return;
    }
    if (known == nullptr) {
        keptSamples(std::get<RowSplit>(spec.source), spec, neverCancel);
        return;
    }
    DataSpec trial = spec;
    trial.seed = {};  // So that no seed is refused where another passes
    double found = 0;
    const double tried = forEachKept(*known, trial, enoughToJudge, mostTried, neverCancel,
                                     [&found](Index, const auto&) { ++found; });
    const Field field("training.keep", "the kept range");
    if (found == 0) {
        throw InputError(field, "holds no samples: none of " + countText(std::lround(tried)) +
                                    " fell inside. Make it wider");
    }
    if (std::reduce(spec.counts.begin(), spec.counts.end()) * tried / found *
            static_cast<double>(known->inputCount()) >
        std::max(mostValues, 4.0 * limits::samples * static_cast<double>(known->inputCount()))) {
        throw InputError(field, "holds only about one sample in " + countText(std::lround(tried / found)) +
                                    ". Make it wider, or use fewer samples");
    }
}

}  // namespace plab
