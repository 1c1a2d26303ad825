#include <fmt/format.h>
#include <numeric>

#include "core/base/checks.h"
#include "core/base/statistics.h"
#include "core/base/text.h"
#include "core/experiment/source/likelihood_checks.h"
#include "core/experiment/source/source_kinds.h"
#include "core/experiment/training_spec.h"
#include "core/problem/sampling.h"

namespace plab {
namespace {

/// The slice runs between the first class and the last, and some way beyond.
Slice sliceThrough(const KnownProblem& problem, std::array<int, 2> pair) {
    const Shape& first = problem.likelihoods.front().front().shape;
    const Shape& last = problem.likelihoods.back().front().shape;
    const auto inPlane = [pair](const Shape& shape, double Placement::*part) {
        return Eigen::Array2d(placement(shape, pair[0]).*part, placement(shape, pair[1]).*part);
    };
    const Eigen::Array2d from = inPlane(first, &Placement::centre);
    const Eigen::Array2d to = inPlane(last, &Placement::centre);
    const Eigen::Array2d unit = inPlane(first, &Placement::width).max(inPlane(last, &Placement::width));
    const Eigen::Vector2d apart = (to - from) / unit;
    const Eigen::Array2d beyond =
        2.7 * unit * (apart.norm() > 0.1 ? apart.normalized() : Eigen::Vector2d(1, 0)).array();
    return {{{from[0] - beyond[0], from[1] - beyond[1]}, {to[0] + beyond[0], to[1] + beyond[1]}}};
}

/// Paths and bits fill their extents, which a slice must not leave.
Slice withinExtents(Slice slice, const InputSpace& space) {
    for (std::array<double, 2>& end : slice) {
        for (const std::size_t axis : {0, 1}) {
            const Interval extent = space.extents[space.pair.at(axis)];
            if (!extent.contains(end.at(axis))) {
                end.at(axis) = extent.padded(-0.15).clamp(end.at(axis));
            }
        }
    }
    return slice;
}

/// Holds each input at the median of the components' centres, and maps the two along which those lie furthest
/// apart.
void choosePlane(InputSpace& space, const KnownProblem& problem) {
    std::vector<double> apart;
    for (Index input = 0; input < problem.inputCount(); ++input) {
        std::vector<double> levels;
        double widths = 0;
        for (const Shape* shape : problem.shapes()) {
            levels.push_back(levelOf(*shape, input));
            widths += placement(*shape, input).width;
        }
        space.medians[input] = Quantiles::of(levels).median;
        apart.push_back((std::ranges::max(levels) - std::ranges::min(levels)) / widths);
    }
    for (int& input : space.pair) {
        input = static_cast<int>(std::ranges::max_element(apart) - apart.begin());
        apart[input] = -1;
    }
    std::ranges::sort(space.pair);
}

/// A model in a file has answers only at the random points, so those stand in for new samples.
TrainingSet amongRandomPoints(const Problem& problem, int count) {
    const TrainingSet all = randomPointsOf(problem);
    const double most = static_cast<double>(all.rowsOf(all.labels[0]).size()) / problem.priors().maxCoeff();
    std::vector<Index> rows;
    for (int c = 0; const int own :
                    apportion(static_cast<int>(std::min<double>(count, most)), toList(problem.priors()))) {
        const std::vector<Index> ofClass = all.rowsOf(c++);
        rows.insert(rows.end(), ofClass.begin(), ofClass.begin() + std::min<Index>(own, std::ssize(ofClass)));
    }
    return all.subset(rows);
}

/// Each sample's class is drawn by itself. A promise of coverage needs that, since the usual exact
/// proportions would leave a rare class out of every small set.
TrainingSet independentSamples(const KnownProblem& problem, const WorldSpec& spec) {
    const std::vector<double>& priors = spec.truth.priors;
    RandomStream random(spec.seed, Purpose::Coverage,
                        limits::classes);  // The classes have the streams below.
    std::vector<double> bounds(priors.size());
    std::partial_sum(priors.begin(), priors.end(), bounds.begin());
    std::vector<int> counts(priors.size());
    for (int n = 0; n < spec.count; ++n) {
        ++counts[std::ranges::lower_bound(bounds, random.between(0, bounds.back())) - bounds.begin()];
    }
    if (!spec.isAmongRandomPoints || !needsRandomPoints(problem)) {
        return drawTrainingSet(
            {.source = problem, .counts = counts, .seed = spec.seed, .purpose = Purpose::Coverage});
    }
    const TrainingSet all = randomPointsOf({problem, priors});
    std::vector<Index> rows;
    for (int c = 0; c < std::ssize(counts); ++c) {
        const std::vector<Index> ofClass = all.rowsOf(c);
        std::generate_n(std::back_inserter(rows), counts[c],
                        [&] { return ofClass[random.below(ofClass.size())]; });
    }
    std::ranges::sort(rows);
    return all.subset(rows);
}

TrainingSet samplesOf(const KnownProblem& problem, const WorldSpec& spec, Purpose purpose) {
    if (purpose == Purpose::Coverage) {
        return independentSamples(problem, spec);
    }
    if (spec.isAmongRandomPoints && needsRandomPoints(problem)) {
        return amongRandomPoints({problem, spec.truth.priors}, spec.count);
    }
    return drawTrainingSet({.source = problem,
                            .counts = apportion(spec.count, spec.truth.priors),
                            .seed = spec.seed,
                            .outputSets = spec.truth.data.outputSets,
                            .purpose = purpose});
}

void checkGivenFile(const GivenOptions& given, const std::string& prefix, const Experiment& experiment) {
    if (given.file.empty()) {
        throw InputError(
            prefix + "file", "not set",
            "the file of its outputs at the problem's points, since there is no table to give them");
    }
    checkLine(prefix + "file", given.file, 4096);
    for (const auto& [owner, column] : given.columns) {
        if (!findNamed(experiment.classes, owner)) {
            throw InputError("A class in " + prefix + "columns", inQuotes(owner),
                             "one of " + joined(namesOf(experiment.classes)));
        }
    }
    if (!given.predicted.empty()) {
        throw InputError(prefix + "predicted", inQuotes(given.predicted), "null with a file");
    }
}

}  // namespace

SourceFacts factsOf(const KnownProblem& problem) {
    static constexpr SourcePhrases phrases{.earlier = "earlier classes",
                                           .scoredOn = "new data",
                                           .checkedWith = "test sample",
                                           .population = "World",
                                           .samples = "Classes and samples",
                                           .usualMix = "as the priors",
                                           .newData = "New data",
                                           .hideTruth = "Hide truth",
                                           .showTruth = "Reveal",
                                           .cost = "Cost against its floor",
                                           .noTruth = "The truth is hidden"};
    const auto components = static_cast<double>(problem.shapes().size());
    const Index inputs = problem.inputCount();
    const double cells =
        inputs == 1 ? std::min(2e4, 600 * components) : std::min(4e4 + 100 * components, 5000 * components);
    return {.phrases = &phrases,
            .usualPositive = static_cast<int>(problem.likelihoods.size()) - 1,
            .scoredPoints = inputs > 2 ? static_cast<double>(randomPointCount(inputs)) : cells,
            .choosesPair = inputs > 2};
}

std::vector<InputColumn> inputColumns(const KnownProblem& problem) {
    return plainInputs(problem.inputCount());
}

InputSpace inputSpace(const KnownProblem& written, const PlaneChoice& plane) {
    const KnownProblem problem = written.asWanted();
    InputSpace space{.columns = inputColumns(problem), .medians = Vector::Zero(problem.inputCount())};
    for (Index input = 0; input < problem.inputCount(); ++input) {
        space.extents.push_back(problem.extent(input));
    }
    space.bits = problem.bits();
    for (const int bit : space.bits) {
        space.columns[bit].levels = {"0", "1"};
    }
    if (problem.inputCount() == 1) {
        space.details = footprints(problem);
        return space;
    }
    if (problem.inputCount() > 2) {
        choosePlane(space, problem);
        space.pair = plane.pair.value_or(space.pair);
    }
    space.slice = plane.slice.value_or(withinExtents(sliceThrough(problem, space.pair), space));
    return space;
}

DataSpec dataSpec(const KnownProblem& problem, const Experiment& experiment) {
    const TrainingSettings& training = experiment.training;
    return {.source = problem.asWanted(),
            .counts = apportion(training.samples,
                                training.priors.empty() ? worldPriors(experiment) : training.priors),
            .hasHeavyTails = problem.hasHeavyTails()};
}

TruthSpec truthSpec(const KnownProblem& problem, const Experiment& experiment) {
    return {{.source = problem.asWanted(), .outputSets = outputSets(experiment)}, worldPriors(experiment)};
}

WeightedPoints worldSamples(const KnownProblem& problem, const WorldSpec& spec, Purpose purpose,
                            HeldOutFor /*use*/) {
    const TrainingSet samples = samplesOf(problem, spec, purpose);
    const Array weights = Array::Constant(samples.size(), 1 / static_cast<double>(samples.size()));
    return {samples.inputs, weights, samples.targets(0, samples.size()), weights};
}

void checkSource(const KnownProblem& problem, const Experiment& experiment) {
    std::vector<Field> priorFields;
    for (const ClassSpec& owner : experiment.classes) {
        checkLikelihood(
            problem.likelihoods.at(priorFields.size()), owner.name,
            problem.likelihoods.front().empty() ? Shape() : problem.likelihoods.front().front().shape);
        priorFields.emplace_back(fmt::format("classes.{}.prior", owner.name));
    }
    checkProportions(priorFields, worldPriors(experiment), "the priors of the classes");
    for (const NetworkSpec& network : experiment.networks) {
        if (!network.inputs.empty() && network.inputs.back() >= problem.inputCount()) {
            throw InputError({"input_count", "Inputs in use"}, std::to_string(problem.inputCount()),
                             fmt::format("at least {0} while {1} sees input {0}", network.inputs.back() + 1,
                                         network.name));
        }
        if (const GivenOptions* given = givenOf(network)) {
            checkGivenFile(*given, "networks." + network.name + ".", experiment);
        }
    }
}

}  // namespace plab
