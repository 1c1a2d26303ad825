#include <fmt/format.h>

#include "core/base/checks.h"
#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/experiment/source/source_kinds.h"
#include "core/experiment/training_spec.h"
#include "core/problem/sampling.h"

namespace plab {
namespace {

/// Names the numbers of one component.
struct ComponentFields {
    std::string prefix;
    std::string className;

    Field operator()(const std::string& key) const {
        return {prefix + key, "the " + key + " of " + className};
    }
};

/// A width or a high end, which must leave the component wide enough along each input.
void checkWidths(const Field& name, const ShapeField& field, const Shape& shape) {
    for (Index input = 0; const double value : field.values) {
        const Placement place = placement(shape, input++);
        if (place.width <= 0) {
            throw InputError(
                name, exactText(value),
                endsOf(shape) ? "above low, which is " + exactText(endsOf(shape)->low) : "above 0");
        }
        const double narrowest =
            std::max(1 / limits::magnitude, limits::relativeWidth * std::abs(place.centre));
        if (place.width < narrowest) {
            throw InputError(
                name, exactText(value),
                fmt::format("enough for a width of {}: a narrower component at {} cannot be computed",
                            shortText(narrowest), shortText(place.centre)));
        }
    }
}

void checkShape(const ComponentFields& fieldOf, const Shape& shape) {
    for (const ShapeField& field : fieldsOf(shape)) {
        const Field name = fieldOf(field.key);
        if (field.role == ShapeField::Role::Heights) {
            checkCount(name, field.values.size(), 2, limits::drawnHeights);
            checkProportions(std::vector(field.values.size(), Field("an entry of " + name.path)),
                             field.values, name);
        } else if (field.role == ShapeField::Role::Correlation &&
                   !(std::abs(field.values[0]) <= limits::correlation)) {
            throw InputError(
                name, exactText(field.values[0]),
                fmt::format("from -{0} to {0}: at ±1 the component is a line, and has no density",
                            limits::correlation));
        }
        for (const double value : field.values) {
            checkRange(name, value, {-limits::magnitude, limits::magnitude});
        }
        if (field.role == ShapeField::Role::Width || field.role == ShapeField::Role::HighEnd) {
            checkWidths(name, field, shape);
        }
    }
}

void checkLikelihood(const Mixture& mixture, const std::string& owner, Index inputs) {
    const std::string path = fmt::format("classes.{}.likelihood", owner);
    checkCount(path, mixture.size(), 1, limits::components);
    std::vector<Field> weightFields;
    std::vector<double> weights;
    for (const auto& [shape, weight] : mixture) {
        const ComponentFields fieldOf{fmt::format("{}.{}.", path, weights.size()), owner};
        checkShape(fieldOf, shape);
        if (inputCount(shape) != inputs) {
            throw InputError(
                fmt::format("{}mean is for {}, but the first component's is for {}. Every component must "
                            "have the same number of inputs",
                            fieldOf.prefix, countText(inputCount(shape), "input"), inputs));
        }
        weightFields.push_back(fieldOf("weight"));
        weights.push_back(weight);
    }
    checkProportions(weightFields, weights, "the weights in " + path);
}

Slice sliceThrough(const Shape& first, const Shape& last) {
    const auto inPlane = [](const Shape& shape, double Placement::*part) {
        return Eigen::Array2d(placement(shape, 0).*part, placement(shape, 1).*part);
    };
    const Eigen::Array2d from = inPlane(first, &Placement::centre);
    const Eigen::Array2d to = inPlane(last, &Placement::centre);
    const Eigen::Array2d unit = inPlane(first, &Placement::width).max(inPlane(last, &Placement::width));
    const Eigen::Vector2d apart = (to - from) / unit;
    const Eigen::Array2d beyond =
        2.7 * unit * (apart.norm() > 0.1 ? apart.normalized() : Eigen::Vector2d(1, 0)).array();
    return {{{from[0] - beyond[0], from[1] - beyond[1]}, {to[0] + beyond[0], to[1] + beyond[1]}}};
}

}  // namespace

SourceFacts factsOf(const KnownProblem& problem) {
    static constexpr SourceWords words{.earlier = "earlier classes",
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
    return {.words = &words,
            .usualPositive = static_cast<int>(problem.likelihoods.size()) - 1,
            .scoredPoints = problem.inputCount() == 1 ? std::min(2e4, 600 * components)
                                                      : std::min(4e4 + 100 * components, 5000 * components)};
}

std::vector<InputColumn> inputColumns(const KnownProblem& problem) {
    return plainInputs(problem.inputCount());
}

InputSpace inputSpace(const KnownProblem& problem, const PlaneChoice& plane) {
    InputSpace space{.columns = inputColumns(problem), .medians = Vector::Zero(problem.inputCount())};
    for (Index input = 0; input < problem.inputCount(); ++input) {
        space.extents.push_back(problem.extent(input));
    }
    if (problem.inputCount() == 1) {
        space.details = footprints(problem);
    } else {
        space.slice = plane.slice.value_or(sliceThrough(problem.likelihoods.front().front().shape,
                                                        problem.likelihoods.back().front().shape));
    }
    return space;
}

DataSpec dataSpec(const KnownProblem& problem, const Experiment& experiment) {
    const TrainingSettings& training = experiment.training;
    return {problem,
            apportion(training.samples, training.priors.empty() ? worldPriors(experiment) : training.priors)};
}

TruthSpec truthSpec(const KnownProblem& problem, const Experiment& experiment) {
    return {{.source = problem, .outputSets = outputSets(experiment)}, worldPriors(experiment)};
}

WeightedPoints worldSamples(const KnownProblem& problem, const Experiment& experiment, int count,
                            Purpose purpose, HeldOutFor /*use*/) {
    const TrainingSet samples = drawTrainingSet({.source = problem,
                                                 .counts = apportion(count, worldPriors(experiment)),
                                                 .seed = {experiment.seed, experiment.training.dataDraw},
                                                 .outputSets = outputSets(experiment),
                                                 .purpose = purpose});
    const Array weights = Array::Constant(count, 1.0 / count);
    return {samples.inputs, weights, samples.targets(0, count), weights};
}

void checkSource(const KnownProblem& problem, const Experiment& experiment) {
    std::vector<Field> priorFields;
    for (const ClassSpec& owner : experiment.classes) {
        checkLikelihood(problem.likelihoods.at(priorFields.size()), owner.name,
                        problem.likelihoods.front().empty() ? 1 : problem.inputCount());
        priorFields.emplace_back(fmt::format("classes.{}.prior", owner.name));
    }
    checkProportions(priorFields, worldPriors(experiment), "the priors of the classes");
    for (const NetworkSpec& network : experiment.networks) {
        if (givenOf(network) != nullptr) {
            throw InputError("networks." + network.name + ".kind", "\"given\"",
                             "another kind, since given outputs come from a table");
        }
    }
}

}  // namespace plab
