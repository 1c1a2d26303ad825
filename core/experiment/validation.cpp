#include "core/experiment/validation.h"

#include <fmt/format.h>

#include <cmath>

#include "core/base/checks.h"
#include "core/base/errors.h"
#include "core/base/text.h"
#include "core/experiment/sections.h"
#include "core/experiment/source/source.h"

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
    }
}

/// `within` holds the combinations that lead to this one.
void checkMembers(const Experiment& experiment, const NetworkSpec& network, std::vector<std::string> within) {
    const std::vector<std::string>* members = membersOf(network);
    if (members == nullptr) {
        return;
    }
    const Field field("networks." + network.name + ".of", "the list of members of " + network.name);
    checkCount(field, members->size(), 1, limits::networks);
    within.push_back(network.name);
    for (const std::string& name : *members) {
        const std::optional<int> member = findNamed(experiment.networks, name);
        if (!member) {
            throw InputError("An entry of " + field.path, inQuotes(name),
                             "the name of a network: " + joined(namesOf(experiment.networks)));
        }
        if (std::ranges::count(within, name) > 0) {
            throw InputError(field,
                             "names " + inQuotes(name) +
                                 ", but a combination cannot be its own member, directly or through another");
        }
        if (within.size() > 1 && membersOf(experiment.networks[*member]) != nullptr) {
            throw InputError(field,
                             "names " + inQuotes(name) + ", but combinations can be nested only two deep");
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

void checkLoss(const std::vector<std::vector<double>>& loss, int classCount) {
    if (!loss.empty()) {
        checkCount("decision.loss", loss.size(), classCount, classCount);
    }
    for (std::size_t row = 0; row < loss.size(); ++row) {
        checkCount(fmt::format("decision.loss.{}", row), loss[row].size(), classCount, classCount);
        for (int column = 0; column < classCount; ++column) {
            checkRange(fmt::format("decision.loss.{}.{}", row, column), loss[row][column],
                       {-limits::magnitude, limits::magnitude});
        }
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
    checkLoss(experiment.decision.loss, static_cast<int>(experiment.classes.size()));
    checkOutputs(experiment);

    checkSweep(experiment.sweep);
}

}  // namespace plab
