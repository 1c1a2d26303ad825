#include "core/sweeps/sweep_findings.h"

#include "core/base/statistics.h"
#include "core/base/text.h"
#include "core/runs/repeats.h"

#include <fmt/format.h>

#include <algorithm>

namespace plab {

void SplitSums::take(RunOutcome& run, SweepResults& results) {
    constexpr Index mostHeld = 20'000'000;  // 160 MB; later cells of a larger sweep go without
    for (NetworkOutcome& network : run.networks) {
        const Vector miss = std::exchange(network.miss, {});
        const std::pair key(run.cell, network.name);
        if (!cells_.contains(key)) {
            if (run.repeat > 0 || miss.size() == 0 || held_ + miss.size() > mostHeld) {
                continue;
            }
            cells_[key].misses = Vector::Zero(miss.size());
            held_ += miss.size();
        }
        Sums& sums = cells_[key];
        if (miss.size() != sums.misses.size()) {
            continue;  // The network was unusable in this repeat.
        }
        sums.misses += miss;
        sums.squares += miss.squaredNorm();
        if (++sums.count > 1) {
            const double whole = sums.squares / sums.count;
            const double ofMean = (sums.misses / sums.count).squaredNorm();
            const double biasSquared = biasSquaredOf(ofMean, std::max(0.0, whole - ofMean), sums.count);
            results.splits[key] = {.biasSquared = biasSquared,
                                   .variance = std::max(0.0, whole - biasSquared)};
        }
        if (std::cmp_equal(sums.count, results.plan.repeats())) {
            held_ -= miss.size();
            cells_.erase(key);
        }
    }
}

double logLogSlope(const Array& xs, const Array& ys) {
    const Array across = xs.log() - xs.log().mean();
    return (across * ys.log()).sum() / across.square().sum();
}

std::optional<Interval> slopeInterval(const Array& xs, const Matrix& scores) {
    constexpr Index fewestRepeats = 5;
    constexpr int resamples = 400;
    if (scores.rows() < fewestRepeats || !(scores.array() > 0).all()) {
        return std::nullopt;
    }
    RandomStream random({}, Purpose::Bootstrap);
    std::vector<Index> repeats(scores.rows());
    std::vector<double> slopes;
    for (int i = 0; i < resamples; ++i) {
        std::ranges::generate(repeats, [&] { return random.below(repeats.size()); });
        const Array medians = Array::NullaryExpr(
            scores.cols(), [&](Index cell) { return Quantiles::of(toList(scores(repeats, cell))).median; });
        slopes.push_back(logLogSlope(xs, medians));
    }
    std::ranges::sort(slopes);
    return Interval{quantileOfSorted(slopes, 0.025), quantileOfSorted(slopes, 0.975)};
}

std::vector<ShortTraining> findShortTrainings(const SweepResults& results,
                                              const ProgressCallback& onProgress) {
    constexpr double clearGain = 0.75;
    const SweepPlan& plan = results.plan;
    std::size_t cell = 0;
    for (const SweepAxis& axis : plan.axes()) {
        cell = cell * axis.values.size() + axis.values.size() / 2;
    }
    const Experiment asRun = plan.experimentOf(cell);
    const auto score = hasTruePosteriors(asRun) ? &Scores::posteriorRms : &Scores::logLoss;
    const auto medianOf = [&](const Experiment& experiment, int network) {
        std::vector<double> scores;
        const std::size_t wanted = std::min<std::size_t>(plan.repeats(), 5);
        while (scores.size() < wanted) {
            for (const Scene& scene : repeatedScenes(
                     experiment, truthOf(experiment, onProgress), {experiment.networks[network].name},
                     scores.size(), std::min<std::size_t>(wanted - scores.size(), repeatsAtOnce(experiment)),
                     onProgress)) {
                scores.push_back((networkScores(scene, network, TrainingSetScores::Skip).*score).value_or(0));
            }
        }
        return Quantiles::of(scores).median;
    };
    // Whether a longer training in the document would reach the cells, or the sweep sets the length itself.
    const bool setsLength = std::ranges::any_of(plan.axes(), [](const SweepAxis& axis) {
        return axis.path.ends_with("passes") || axis.path.ends_with("presentations");
    });
    std::vector<ShortTraining> found;
    for (const std::string& name : results.networks) {
        const std::optional<int> network = findNamed(asRun.networks, name);
        if (setsLength || !network) {
            continue;
        }
        Experiment longer = asRun;
        NetworkOptions& options = longer.networks[*network].options;
        familyOf(options).lengthen(options, longerBy);
        if (longer != asRun) {
            const ShortTraining tried{name, cell, medianOf(asRun, *network), medianOf(longer, *network)};
            if (tried.after < clearGain * tried.before) {
                found.push_back(tried);
            }
        }
    }
    return found;
}

std::string shortTrainingText(const ShortTraining& found, const SweepPlan& plan) {
    return fmt::format(
        "{} is held back by its short training: in the middle of this sweep, training {} times as long takes "
        "its {} from {} to {}.",
        found.network, longerBy, hasTruePosteriors(plan.base) ? "distance" : "log loss",
        fixedText(found.before, 3), fixedText(found.after, 3));
}

}  // namespace plab
