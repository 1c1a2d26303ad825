#include <fmt/format.h>

#include <set>
#include <utility>

#include "core/base/errors.h"
#include "core/base/text.h"
#include "core/edits/edits.h"
#include "core/edits/table_edits.h"
#include "core/experiment/sections.h"
#include "core/experiment/validation.h"
#include "core/io/documents/json/class_json.h"
#include "core/io/documents/json/experiment_json.h"
#include "core/tables/row_gathering.h"

namespace plab {
namespace {

/// A list of all the inputs in use is kept too, since it limits the network once more are used.
std::vector<int> readSeenInputs(ObjectReader& reader, int inputs) {
    const Json* list = reader.findSet("inputs");
    std::set<int> seen;
    for (const Json& input : list != nullptr && list->is_array() ? *list : Json::array()) {
        if (input.is_number() && input >= 0 && input < inputs && input == input.get<int>()) {
            seen.insert(input.get<int>());
        }
    }
    if (list != nullptr && (seen.empty() || seen.size() != list->size())) {
        throw InputError(
            reader.pathOf("inputs"), briefJson(*list),
            inputs == 1 ? "[0], since there is one input"
                        : fmt::format("a list of different inputs from 0 to {}, such as [0]", inputs - 1));
    }
    return {seen.begin(), seen.end()};
}

void readMembers(ObjectReader& reader, std::vector<std::string>& members) {
    if (const Json* one = reader.findSet("of"); one != nullptr && one->is_string()) {
        members = {one->get<std::string>()};
        return;
    }
    const Json* names = reader.list("of", 1, limits::networks);
    for (const Json& name : names != nullptr ? *names : Json::array()) {
        if (!name.is_string()) {
            throw InputError("An entry of " + reader.pathOf("of"), briefJson(name), "the name of a network");
        }
        members.push_back(name.get<std::string>());
    }
}

/// Finds a class by its name, or by its label in a table.
std::optional<int> classCalled(const Experiment& experiment, const std::string& name) {
    const std::optional<int> named = findNamed(experiment.classes, name);
    return named ? named : placeOfName(name, factsOf(experiment).labels);
}

/// Without columns of its own, it keeps those that the table suggests.
void readGivenColumns(ObjectReader& reader, GivenOptions& given, const Experiment& experiment) {
    if (const Json* columns = reader.findSet("columns")) {
        ObjectReader byClass = reader.object("columns");
        const GivenOptions suggested = std::exchange(given, {});
        for (const auto& entry : columns->items()) {
            const std::optional<int> owner = classCalled(experiment, entry.key());
            byClass.read(entry.key(), given.columns[owner ? experiment.classes[*owner].name : entry.key()]);
        }
        if (given.columns.size() == 1 && !suggested.predicted.empty() &&
            given.columns.begin()->second == suggested.columns.begin()->second) {
            given.predicted = suggested.predicted;
        }
    }
    for (const auto& [key, text] :
         {std::pair("file", &given.file), std::pair("made_for", &given.stamp.trainingSet),
          std::pair("checksum", &given.stamp.contents)}) {
        if (reader.findSet(key) != nullptr) {
            reader.read(key, *text);
        }
    }
    if (reader.find("predicted") != nullptr) {
        given.predicted.clear();
    }
    if (reader.findSet("predicted") != nullptr) {
        reader.read("predicted", given.predicted);
    }
}

void readScript(ObjectReader& reader, ScriptOptions& script) {
    reader.read("file", script.file);
    const Json* values = reader.findSet("parameters");
    if (values == nullptr) {
        return;
    }
    const ObjectReader parameters = reader.object("parameters");
    for (const auto& entry : values->items()) {
        const Json& value = entry.value();
        if (value.is_boolean()) {
            script.parameters[entry.key()] = value.get<bool>();
        } else if (value.is_number()) {
            script.parameters[entry.key()] = value.get<double>();
        } else if (value.is_string()) {
            script.parameters[entry.key()] = value.get<std::string>();
        } else if (!value.is_null()) {
            throw InputError(parameters.pathOf(entry.key()), briefJson(value),
                             "a number, true, false or a text");
        }
    }
}

void readNetwork(const Json& object, Experiment& experiment) {
    ObjectReader reader(object, fmt::format("networks.{}", experiment.networks.size()));
    const Family& family = families()[reader.choice("kind", keysOf(families(), &Family::kind))];
    addNetwork(experiment, family.label, defaultOptions(family, experiment));
    NetworkSpec& network = experiment.networks.back();
    reader.read("name", network.name);
    if (network.name.size() <= limits::nameLength) {
        reader.setPath("networks." + network.name);
    }
    reader.read(networkSettings(), network);
    if (std::vector<std::string>* members = membersOf(network)) {
        readMembers(reader, *members);
    } else if (GivenOptions* given = givenOf(network)) {
        readGivenColumns(reader, *given, experiment);
    } else {
        network.inputs = readSeenInputs(reader, inputCount(experiment));
    }
    if (ScriptOptions* script = scriptOf(network)) {
        readScript(reader, *script);
    }
    reader.read(family.settings, network.options);
    reader.finish();
}

OutputSpec readOutput(const Json& object, const Experiment& experiment) {
    ObjectReader reader(object, fmt::format("outputs.{}", experiment.outputs.size()));
    OutputSpec output{fmt::format("Output {}", experiment.outputs.size() + 1), {}};
    reader.read("name", output.name);
    if (const Json* members = reader.list("classes", 1, limits::classes)) {
        for (const Json& member : *members) {
            const std::optional<int> index =
                member.is_string() ? findNamed(experiment.classes, member.get<std::string>()) : std::nullopt;
            if (!index || std::ranges::count(output.classes, *index) > 0) {
                throw InputError("An entry of " + reader.pathOf("classes"), briefJson(member),
                                 "one of " + joined(namesOf(experiment.classes)) + ", each at most once");
            }
            output.classes.push_back(*index);
        }
    }
    std::ranges::sort(output.classes);
    reader.finish();
    return output;
}

WordSpec readWord(const Json& object, const Experiment& experiment) {
    ObjectReader reader(object, fmt::format("words.{}", experiment.words.size()));
    WordSpec word{fmt::format("Word {}", experiment.words.size() + 1), {}};
    reader.read("name", word.name);
    const Json* places = reader.list("classes", 1, limits::wordLength);
    for (const Json& place : places != nullptr ? *places : Json::array()) {
        const std::optional<int> index =
            classCalled(experiment, place.is_string() ? place.get<std::string>() : place.dump());
        if (!index) {
            throw InputError("An entry of " + reader.pathOf("classes"), briefJson(place),
                             "one of " + joined(namesOf(experiment.classes)));
        }
        word.classes.push_back(*index);
    }
    reader.finish();
    return word;
}

ClassMatrix readClassMatrix(ObjectReader& reader, const std::string& key, const Experiment& experiment) {
    const auto count = static_cast<int>(experiment.classes.size());
    ClassMatrix matrix;
    for (const Json& row : *reader.list(key, count, count)) {
        matrix.push_back(readNumbers(row, fmt::format("{}.{}", reader.pathOf(key), matrix.size()), count));
    }
    return matrix;
}

/// An entry for each input: of those that are in use, or of those that the classes have.
KeptRange readKeep(ObjectReader& reader, const Experiment& experiment) {
    const int used = inputCount(experiment);
    const int written =
        hasTruePosteriors(experiment) ? static_cast<int>(ownProblem(experiment).writtenInputs()) : used;
    const Json* given = reader.findSet("keep");
    if (given == nullptr) {
        return {};
    }
    const bool isBare = used == 1 && given->is_array() && given->size() == 2 && given->front().is_number();
    KeptRange keep;
    for (Index input = 0; const Json& entry :
                          isBare ? Json::array({*given})
                                 : *reader.list("keep", std::min(used, written), std::max(used, written))) {
        if (!entry.is_null()) {
            const std::vector<double> ends = readNumbers(entry, fmt::format("training.keep.{}", input), 2);
            keep.set(input, Interval{ends[0], ends[1]});
        }
        ++input;
    }
    return keep;
}

void readLists(ObjectReader& root, Experiment& experiment) {
    if (const Json* classes = root.list("classes", limits::fewestClasses, limits::classes)) {
        experiment.classes.clear();
        ownProblem(experiment).likelihoods.clear();
        for (const Json& object : *classes) {
            readClass(object, experiment);
        }
    }
    if (const Json* outputs = root.list("outputs", 0, limits::classes)) {
        for (const Json& object : *outputs) {
            experiment.outputs.push_back(readOutput(object, experiment));
        }
    }
    if (root.findSet("words") != nullptr) {
        for (const Json& object : *root.list("words", 0, limits::words)) {
            experiment.words.push_back(readWord(object, experiment));
        }
    }
    if (const Json* networks = root.list("networks", 0, limits::networks)) {
        experiment.networks.clear();
        for (const Json& object : *networks) {
            readNetwork(object, experiment);
        }
    }
}

void readTraining(ObjectReader reader, Experiment& experiment) {
    Settings<Experiment> flat = trainingSettings();
    if (const Json* noise = reader.find("label_noise"); noise != nullptr && noise->is_array()) {
        experiment.training.noiseByClass = readClassMatrix(reader, "label_noise", experiment);
        std::erase_if(flat,
                      [](const Setting<Experiment>& setting) { return setting.info.key == "label_noise"; });
    }
    reader.read(flat, experiment);
    experiment.training.keep = readKeep(reader, experiment);
    if (const Json* priors = reader.findSet("priors")) {
        experiment.training.priors =
            readNumbers(*priors, reader.pathOf("priors"), static_cast<int>(experiment.classes.size()));
    }
    reader.finish();
}

void readPositive(ObjectReader& reader, Experiment& experiment, bool mayHaveGone) {
    if (const Json* positive = reader.findSet("positive")) {
        experiment.decision.positive =
            classCalled(experiment, positive->is_string() ? positive->get<std::string>() : positive->dump());
        if (!experiment.decision.positive && !mayHaveGone) {
            throw InputError("decision.positive", briefJson(*positive),
                             "null, or one of " + joined(namesOf(experiment.classes)));
        }
    }
}

void readDecision(ObjectReader reader, Experiment& experiment, bool hasOtherTable) {
    reader.read(decisionSettings(), experiment);
    if (const Json* threshold = reader.findSet("reject_below");
        threshold != nullptr && *threshold != 0 && experiment.decision.rejectCost) {
        throw InputError("decision.reject_below", briefJson(*threshold),
                         "0 while decision.reject_cost is set, since only one of the two rules can hold");
    }
    readPositive(reader, experiment, hasOtherTable);
    if (reader.findSet("loss") != nullptr) {
        experiment.decision.loss = readClassMatrix(reader, "loss", experiment);
    }
    reader.finish();
}

void readDraws(ObjectReader reader, Experiment& experiment) {
    reader.read(drawsSettings(), experiment);
    reader.finish();
}

SweepAxis readAxis(ObjectReader reader) {
    SweepAxis axis;
    reader.read("path", axis.path);
    if (const Json* values = reader.list("values", 1, limits::sweepRuns)) {
        for (const Json& value : *values) {
            axis.values.push_back(value.is_string() ? value.get<std::string>() : value.dump());
        }
    }
    reader.finish();
    return axis;
}

void readSweep(ObjectReader reader, Experiment& experiment) {
    std::vector<SweepAxis>& vary = experiment.sweep.vary;
    if (const Json* axes = reader.list("vary", 0, limits::sweepAxes)) {
        for (const Json& axis : *axes) {
            vary.push_back(readAxis({axis, fmt::format("sweep.vary.{}", vary.size())}));
        }
    }
    reader.read(sweepSettings(), experiment);
    reader.finish();
}

}  // namespace

GivenNeeds givenNeedsOf(const Json* networks) {
    GivenNeeds needs;
    for (const Json& network : networks != nullptr && networks->is_array() ? *networks : Json::array()) {
        if (!network.is_object() || network.value("kind", Json()) != "given") {
            continue;
        }
        const Json columns = network.value("columns", Json());
        needs.takesOffer = needs.takesOffer || columns.is_null();
        needs.takesPredicted = needs.takesPredicted || !network.contains("predicted");
        for (const auto& entry : columns.items()) {
            if (columns.is_object() && entry.value().is_string()) {
                needs.classes.push_back(entry.key());
                needs.columns.push_back(entry.value());
            }
        }
        if (network.value("predicted", Json()).is_string()) {
            needs.columns.push_back(network["predicted"]);
        }
    }
    return needs;
}

Experiment readExperiment(ObjectReader& reader, TableReader& tables, const Experiment* outer) {
    const Json* table = reader.findSet("table");
    const bool hasClasses = reader.find("classes") != nullptr;
    if (table != nullptr && hasClasses) {
        throw InputError("The document has both a table and classes, but a table replaces the classes");
    }
    Experiment experiment;
    if (table != nullptr) {
        experiment = tables.read(*table, givenNeedsOf(reader.find("networks")));
    } else if (!hasClasses && outer != nullptr && tableOf(*outer)) {
        experiment = experimentFor(ownTable(*outer));
        experiment.classes = outer->classes;
    }
    reader.read(rootSettings(), experiment);
    readLists(reader, experiment);
    readTraining(reader.object("training"), experiment);
    readDecision(reader.object("decision"), experiment, tables.wasChanged());
    readDraws(reader.object("draws"), experiment);
    readSweep(reader.object("sweep"), experiment);
    validate(experiment);
    return experiment;
}

}  // namespace plab
