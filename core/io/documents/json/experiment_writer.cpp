#include "core/experiment/sections.h"
#include "core/io/documents/json/class_json.h"
#include "core/io/documents/json/experiment_json.h"
#include "core/io/text/json_writing.h"

namespace plab {
namespace {

Json networkJson(const NetworkSpec& network) {
    const Family& family = familyOf(network.options);
    Json object = withSettings({{"name", network.name}, {"kind", family.kind}}, networkSettings(), network);
    if (const std::vector<std::string>* members = membersOf(network)) {
        object["of"] = takesSeveralMembers(network) ? Json(*members) : Json(members->front());
    } else if (const GivenOptions* given = givenOf(network)) {
        object["columns"] = given->columns;
        object["file"] = given->file.empty() ? Json() : Json(given->file);
        object["made_for"] = given->stamp.trainingSet.empty() ? Json() : Json(given->stamp.trainingSet);
        object["checksum"] = given->stamp.contents.empty() ? Json() : Json(given->stamp.contents);
        object["predicted"] = given->predicted.empty() ? Json() : Json(given->predicted);
    } else {
        object["inputs"] = network.inputs.empty() ? Json() : Json(network.inputs);
    }
    if (const ScriptOptions* script = scriptOf(network)) {
        object["file"] = script->file;
        object["parameters"] = Json::object();
        for (const auto& [name, value] : script->parameters) {
            object["parameters"][name] = settingJson(value);
        }
    }
    return withSettings(object, family.settings, network.options);
}

/// Returns a list with an entry for each input that the classes have, however many are in use.
Json keepJson(const Experiment& experiment) {
    const KeptRange& keep = experiment.training.keep;
    const Index inputs =
        hasTruePosteriors(experiment) ? ownProblem(experiment).writtenInputs() : inputCount(experiment);
    Json list;
    for (Index input = 0; !keep.isAll() && input < std::max(inputs, std::ssize(keep.ranges)); ++input) {
        const std::optional<Interval> range = keep.of(input);
        list.push_back(range ? Json::array({range->low, range->high}) : Json());
    }
    return list;
}

/// A value is written as the number or list that it spells, if that reads back as the same text.
Json axisJson(const SweepAxis& axis) {
    const auto valueJson = [](const std::string& text) {
        const Json value = text.size() < 100 ? Json::parse(text, nullptr, false) : Json(text);
        return !value.is_discarded() && !value.is_string() && value.dump() == text ? value : Json(text);
    };
    return {{"path", axis.path}, {"values", listOf(axis.values, valueJson)}};
}

}  // namespace

void writeExperiment(Json& fields, const Experiment& experiment, TableWriter& tables,
                     const Experiment* outer) {
    fields = withSettings(std::move(fields), rootSettings(), experiment);
    if (!likelihoodsOf(experiment).empty()) {
        fields["classes"] = classesJson(experiment);
    } else if (Json table = tables.write(experiment, outer); !table.is_null()) {
        fields["table"] = std::move(table);
    }
    const auto namedClasses = [&experiment](const auto& named) {
        return Json{
            {"name", named.name},
            {"classes", listOf(named.classes, [&experiment](int c) { return experiment.classes[c].name; })}};
    };
    fields["outputs"] = listOf(experiment.outputs, namedClasses);
    fields["words"] = listOf(experiment.words, namedClasses);
    fields["training"] = withSettings(Json::object(), trainingSettings(), experiment);
    fields["training"]["priors"] = numbersOrNull(experiment.training.priors);
    if (!experiment.training.noiseByClass.empty()) {
        fields["training"]["label_noise"] = experiment.training.noiseByClass;
    }
    fields["training"]["keep"] = keepJson(experiment);
    fields["networks"] = listOf(experiment.networks, networkJson);
    fields["decision"] = withSettings(Json::object(), decisionSettings(), experiment);
    fields["decision"]["loss"] =
        experiment.decision.loss.empty() ? Json() : listOf(experiment.decision.loss, numbersOrNull);
    fields["decision"]["positive"] = experiment.decision.positive ? Json(positiveName(experiment)) : Json();
    fields["draws"] = withSettings(Json::object(), drawsSettings(), experiment);
    fields["sweep"] =
        withSettings({{"vary", listOf(experiment.sweep.vary, axisJson)}}, sweepSettings(), experiment);
}

}  // namespace plab
