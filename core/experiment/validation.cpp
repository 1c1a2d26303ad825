#include "core/experiment/validation.h"

#include <fmt/format.h>

#include <cmath>
#include <numeric>

#include "core/base/checks.h"
#include "core/base/errors.h"
#include "core/base/text.h"
#include "core/experiment/sections.h"
#include "core/experiment/source/source.h"
#include "core/experiment/training_spec.h"
#include "core/problem/sampling.h"

namespace plab {
namespace {

void checkNetworks(const std::vector<NetworkSpec>& networks) {
    checkCount("networks", networks.size(), 0, limits::networks);
    checkNames("networks", namesOf(networks));
    for (const NetworkSpec& network : networks) {
        const std::string prefix = fmt::format("networks.{}.", network.name);
        if (network.name == "true") {
            throw InputError(prefix + "name", "\"true\"",
                             "another word: that one heads the columns of the true posteriors");
        }
        checkSettings(familyOf(network.options).settings, network.options, prefix);
        familyOf(network.options).check(network.options, prefix);
    }
}

void checkUncertainWeights(const Experiment& experiment, const NetworkSpec& member, const Field& field) {
    const double weights = uncertainWeightsOf(experiment, member);
    if (weights == 0) {
        throw InputError(
            field,
            "names " + inQuotes(member.name) +
                ", but a Bayesian network needs an MLP or a logistic regression that is trained by L-BFGS, "
                "with a weight prior above 0, no early stopping, and a cost that gives posteriors");
    }
    if (weights > limits::uncertainWeights) {
        throw InputError(field, fmt::format("names {}, whose {} weights have a Hessian of {} GB. A Bayesian "
                                            "network can have {} weights, so use fewer nodes or inputs",
                                            inQuotes(member.name), countText(std::llround(weights)),
                                            shortText(sizeof(double) * weights * weights / 1e9, 2),
                                            countText(limits::uncertainWeights)));
    }
}

/// `within` holds the wrappers that lead to this one.
void checkMembers(const Experiment& experiment, const NetworkSpec& network, std::vector<std::string> within) {
    const std::vector<std::string>* members = membersOf(network);
    if (members == nullptr) {
        return;
    }
    const Field field("networks." + network.name + ".of", "the list of members of " + network.name);
    if (members->empty() && !takesSeveralMembers(network)) {
        throw InputError(field, "not set", "the name of a network");
    }
    checkCount(field, members->size(), 1, familyOf(network.options).wrapping.mostMembers);
    within.push_back(network.name);
    for (const std::string& name : *members) {
        const std::optional<int> member = findNamed(experiment.networks, name);
        if (!member) {
            throw InputError((takesSeveralMembers(network) ? "An entry of " : "") + field.path,
                             inQuotes(name),
                             "the name of a network: " + joined(namesOf(experiment.networks)));
        }
        if (std::ranges::count(within, name) > 0) {
            throw InputError(field,
                             "names " + inQuotes(name) +
                                 ", but a network cannot be its own member, directly or through another");
        }
        if (!isDerived(network) && !isTrained(experiment.networks[*member])) {
            throw InputError(field, "names " + inQuotes(name) +
                                        ", but an ensemble needs a network that is trained on the samples");
        }
        if (familyOf(network.options).wrapping.needsUncertainWeights) {
            checkUncertainWeights(experiment, experiment.networks[*member], field);
        }
        if (within.size() > 1 && isDerived(experiment.networks[*member])) {
            throw InputError(field, "names " + inQuotes(name) +
                                        ", but combinations and recalibrations can be nested only two deep");
        }
        checkMembers(experiment, experiment.networks[*member], within);
    }
}

void checkTraining(const Experiment& experiment) {
    const TrainingSettings& training = experiment.training;
    const auto classCount = static_cast<int>(experiment.classes.size());
    if (!training.priors.empty()) {
        checkCount({"training.priors", "the list of class shares"}, training.priors.size(), classCount,
                   classCount);
        checkProportions(
            std::vector(classCount, Field("an entry of training.priors", "an entry of the class shares")),
            training.priors, {"the entries of training.priors", "the entries of the class shares"});
    }
    if (const int most = limits::samples / (1 + training.repeatConfused); training.samples > most) {
        throw InputError("training.samples", countText(training.samples),
                         fmt::format("at most {} while training.repeat_confused is {}", countText(most),
                                     training.repeatConfused));
    }
}

void checkClassMatrix(const std::string& path, const ClassMatrix& matrix, int classCount, Interval allowed) {
    if (!matrix.empty()) {
        checkCount(path, matrix.size(), classCount, classCount);
    }
    for (std::size_t row = 0; row < matrix.size(); ++row) {
        checkCount(fmt::format("{}.{}", path, row), matrix[row].size(), classCount, classCount);
        for (int column = 0; column < classCount; ++column) {
            checkRange(fmt::format("{}.{}.{}", path, row, column), matrix[row][column], allowed);
        }
    }
}

void checkNoise(const ClassMatrix& noise, int classCount) {
    constexpr double rounding = 1.5e-3;  // Thirds may be written as 0.333
    checkClassMatrix("training.label_noise", noise, classCount, {0, 1});
    for (std::size_t row = 0; row < noise.size(); ++row) {
        if (const double sum = std::reduce(noise[row].begin(), noise[row].end());
            std::abs(sum - 1) > rounding) {
            throw InputError(fmt::format("The sum of training.label_noise.{}", row), shortText(sum),
                             "1, since the row holds the chance of each label for one true class");
        }
    }
}

void checkKeep(const Experiment& experiment) {
    const KeptRange& keep = experiment.training.keep;
    if (std::ssize(keep.ranges) > inputCount(experiment)) {
        throw InputError("training.keep", fmt::format("has a range for input {}, but there are only {}",
                                                      keep.ranges.size(), inputCount(experiment)));
    }
    for (Index input = 0; input < std::ssize(keep.ranges); ++input) {
        const Field field(fmt::format("training.keep.{}", input), "the kept range");
        if (const std::optional<Interval> range = keep.of(input); range && !(range->low <= range->high)) {
            throw InputError(field, fmt::format("[{}, {}]", shortText(range->low), shortText(range->high)),
                             "written with its low end first");
        }
    }
    if (!keep.isAll()) {
        checkKeptRange(dataSpec(experiment));
    }
}

void checkWords(const Experiment& experiment) {
    const std::vector<WordSpec>& words = experiment.words;
    if (words.empty()) {
        return;
    }
    checkCount("words", words.size(), 2, limits::words);
    checkNames("words", namesOf(words));
    for (const WordSpec& word : words) {
        const Field field("words." + word.name + ".classes", "the word " + word.name);
        checkCount(field, word.classes.size(), 1, limits::wordLength);
        if (word.classes.size() != words.front().classes.size()) {
            throw InputError(field, fmt::format("has {} and {} has {}, but all words must be equally long",
                                                countText(std::ssize(word.classes), "class"),
                                                words.front().name, words.front().classes.size()));
        }
    }
    if (!isOneOfM(experiment)) {
        throw InputError("words", "need one output for each class, and not outputs for sets of classes");
    }
}

void checkOutputs(const Experiment& experiment) {
    checkCount("outputs", experiment.outputs.size(), 0, limits::classes);
    checkNames("outputs", namesOf(experiment.outputs));
    for (const OutputSpec& output : experiment.outputs) {
        checkCount("outputs." + output.name + ".classes", output.classes.size(), 1, limits::classes);
    }
    for (const NetworkSpec& network : experiment.networks) {
        if (!isOneOfM(experiment)) {
            familyOf(network.options).checkForSets(network.options, "networks." + network.name + ".");
        }
    }
}

void checkSweep(const SweepSettings& sweep) {
    checkCount("sweep.vary", sweep.vary.size(), 0, limits::sweepAxes);
    double runs = sweep.repeats;
    for (std::size_t i = 0; i < sweep.vary.size(); ++i) {
        const SweepAxis& axis = sweep.vary[i];
        const std::string prefix = fmt::format("sweep.vary.{}.", i);
        checkLine(prefix + "path", axis.path, 2 * limits::nameLength);
        if (axis.path.empty() || std::ranges::count(sweep.vary, axis.path, &SweepAxis::path) > 1) {
            throw InputError("The varied path", inQuotes(axis.path), "a setting that is varied only once");
        }
        checkCount(prefix + "values", axis.values.size(), 1, limits::sweepRuns);
        for (const std::string& value : axis.values) {
            checkLine(prefix + "values", value, 10'000);
        }
        runs *= static_cast<double>(axis.values.size());
    }
    if (runs > limits::sweepRuns) {
        throw InputError("The number of runs in the sweep", shortText(runs, 7),
                         "at most " + countText(limits::sweepRuns));
    }
}

}  // namespace

void validate(const Experiment& experiment) {
    checkCount("classes", experiment.classes.size(), limits::fewestClasses, limits::classes);
    checkNames("classes", namesOf(experiment.classes));
    checkSource(experiment);
    checkNetworks(experiment.networks);
    for (const Section& section : sections()) {
        checkSettings(*section.settings, experiment, section.prefix);
    }
    for (const NetworkSpec& network : experiment.networks) {
        checkMembers(experiment, network, {});
    }
    checkTraining(experiment);
    const auto classCount = static_cast<int>(experiment.classes.size());
    checkNoise(experiment.training.noiseByClass, classCount);
    checkKeep(experiment);
    checkClassMatrix("decision.loss", experiment.decision.loss, classCount,
                     {-limits::magnitude, limits::magnitude});
    checkWords(experiment);
    checkOutputs(experiment);

    checkSweep(experiment.sweep);
}

}  // namespace plab
