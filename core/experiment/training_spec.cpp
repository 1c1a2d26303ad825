#include "core/experiment/training_spec.h"

#include <numeric>

#include "core/base/checksum.h"
#include "core/base/text.h"
#include "core/networks/given/outputs_file.h"
#include "core/networks/input_encoding.h"

namespace plab {

namespace {

void appendNumbers(std::string& text, const std::vector<double>& numbers) {
    for (const double number : numbers) {
        text += exactText(number + 0.0) + ",";  // The sum turns −0 into 0, as saving does.
    }
    text += ";";
}

void appendMixture(std::string& text, const Mixture& mixture) {
    for (const auto& [shape, weight] : mixture) {
        text += kindOf(shape).key;
        appendNumbers(text, {weight});
        for (const ShapeField& field : fieldsOf(shape)) {
            appendNumbers(text, field.values);
        }
        if (!factorsOf(shape).empty()) {
            appendMixture(text, factorsOf(shape));
        }
    }
    text += "|";
}

}  // namespace

std::vector<double> worldPriors(const Experiment& experiment) {
    std::vector<double> priors;
    std::ranges::transform(experiment.classes, std::back_inserter(priors), &ClassSpec::prior);
    return priors;
}

bool hasRareClass(const Experiment& experiment) {
    constexpr double veryUnequal = 10;
    std::vector<double> priors = worldPriors(experiment);
    std::erase(priors, 0);
    return std::ranges::max(priors) >= veryUnequal * std::ranges::min(priors);
}

std::vector<std::vector<int>> outputSets(const Experiment& experiment) {
    std::vector<std::vector<int>> sets;
    std::ranges::transform(experiment.outputs, std::back_inserter(sets), &OutputSpec::classes);
    return sets;
}

std::string unseenClassesNote(const Experiment& experiment) {
    const std::vector<int> counts = dataSpec(experiment).counts;
    std::vector<std::string> unseen;
    for (std::size_t c = 0; c < counts.size(); ++c) {
        if (counts[c] == 0 && experiment.classes[c].prior > 0) {
            unseen.push_back(experiment.classes[c].name);
        }
    }
    return unseen.empty()
               ? ""
               : "No training samples of " + joined(unseen) + ": no network or correction can recognise " +
                     (unseen.size() == 1 ? "it" : "them");
}

std::optional<int> onlyInputOf(const TrainingSpec& spec) {
    if (spec.members.empty()) {
        return spec.inputs.size() == 1 ? std::optional(spec.inputs[0]) : std::nullopt;
    }
    const std::optional<int> first = onlyInputOf(spec.members.front());
    return std::ranges::count(spec.members, first, onlyInputOf) == std::ssize(spec.members) ? first
                                                                                            : std::nullopt;
}

bool seesInputsAsTheyAre(const TrainingSpec& spec) {
    const auto isPlain = [](const InputColumn& column) { return !column.isCategory() && !column.isGiven; };
    const LabelledRows* rows = spec.data.rows();
    return givenOf(spec) != nullptr ||
           (spec.inputs.empty() &&
            (rows == nullptr || (!rows->hasGaps && std::ranges::all_of(rows->columns, isPlain))));
}

std::vector<int> memberPlaces(const Experiment& experiment, int network) {
    std::vector<int> places;
    if (const std::vector<std::string>* names = membersOf(experiment.networks[network])) {
        for (const std::string& name : *names) {
            places.push_back(findNamed(experiment.networks, name).value());
        }
    }
    return places;
}

double uncertainWeightsOf(const Experiment& experiment, const NetworkSpec& network) {
    const std::vector<InputColumn> all = inputColumns(experiment);
    std::vector<InputColumn> seen;
    for (int input = 0; input < std::ssize(all); ++input) {
        if (network.inputs.empty() || std::ranges::count(network.inputs, input) > 0) {
            seen.push_back(all[input]);
        }
    }
    return familyOf(network.options)
        .uncertainWeights(network.options, {0, static_cast<double>(encodedWidth(seen)),
                                            static_cast<double>(outputNames(experiment).size())});
}

int trainingSize(const Experiment& experiment) {
    const std::vector<int> counts = dataSpec(experiment).counts;
    return std::reduce(counts.begin(), counts.end());
}

bool lacksTrainingPriors(const Experiment& experiment, int network) {
    return !hasTruePosteriors(experiment) && experiment.training.priors.empty() &&
           restsOnGiven(experiment, experiment.networks[network]);
}

std::string checksumOfTrainingSet(const Experiment& experiment) {
    const DataSpec data = dataSpec(experiment);
    std::string text;
    for (const Mixture& mixture : std::get<KnownProblem>(data.source).likelihoods) {
        appendMixture(text, mixture);
    }
    appendNumbers(text, {data.counts.begin(), data.counts.end()});
    appendNumbers(text,
                  {1.0 * data.seed.seed, 1.0 * data.seed.draw, data.labelNoise, 1.0 * data.repeatConfused});
    for (const std::vector<double>& row : data.noiseByClass) {
        appendNumbers(text, row);
    }
    for (Index input = 0; input < data.inputCount(); ++input) {
        if (const std::optional<Interval> range = data.keep.of(input)) {
            appendNumbers(text, {static_cast<double>(input), range->low, range->high});
        }
    }
    return checksumOfBytes(text);
}

TrainingSpec trainingSpec(const Experiment& experiment, int network) {
    const NetworkSpec& own = experiment.networks[network];
    const Seed weights{experiment.seed, experiment.training.weightsDraw};
    TrainingSpec spec{dataSpec(experiment), own.options, familyOf(own.options).usesSeed ? weights : Seed{},
                      std::ssize(own.inputs) < inputCount(experiment) ? own.inputs : std::vector<int>()};
    familyOf(spec.options).completeForSpec(spec.options);
    if (GivenOptions* given = givenOf(spec)) {
        given->classes = namesOf(experiment.classes);
        if (given->file.empty()) {
            given->placeIn(factsOf(experiment).labels, inputColumns(experiment));
            given->lacksTrainingPriors = experiment.decision.priors == AssumedPriors::Estimated &&
                                         lacksTrainingPriors(experiment, network);
        } else {
            const std::string& madeFor = given->stamp.trainingSet;
            given->isOutOfDate = !madeFor.empty() && madeFor != checksumOfTrainingSet(experiment);
            given->problem = ownProblem(experiment);
            given->priors = worldPriors(experiment);
            given->fileState = stateOfFile(given->file);
        }
    }
    for (const int member : memberPlaces(experiment, network)) {
        spec.members.push_back(trainingSpec(experiment, member));
        membersOf(spec)->clear();
    }
    if (needsHeldOut(spec)) {
        spec.heldOut = worldSpec(experiment, experiment.decision.heldOut, network);
    }
    return spec;
}

}  // namespace plab
