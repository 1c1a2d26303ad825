#include "core/experiment/sections.h"
#include "core/io/class_json.h"
#include "core/io/document_json.h"
#include "core/io/json_writing.h"
#include "core/io/lesson_json.h"

namespace plab {
namespace {

Json networkJson(const NetworkSpec& network) {
    const Family& family = familyOf(network.options);
    Json object = withSettings({{"name", network.name}, {"kind", family.kind}}, networkSettings(), network);
    if (const std::vector<std::string>* members = membersOf(network)) {
        object["of"] = *members;
    } else {
        object["inputs"] = network.inputs.empty() ? Json() : Json(network.inputs);
    }
    return withSettings(object, family.settings, network.options);
}

/// A value is written as the number or list that it spells, if that reads back as the same text.
Json axisJson(const SweepAxis& axis) {
    const auto valueJson = [](const std::string& text) {
        const Json value = text.size() < 100 ? Json::parse(text, nullptr, false) : Json(text);
        return !value.is_discarded() && !value.is_string() && value.dump() == text ? value : Json(text);
    };
    return {{"path", axis.path}, {"values", listOf(axis.values, valueJson)}};
}

Json viewJson(const Experiment& experiment) {
    const ViewSettings& view = experiment.view;
    const auto rangeJson = [](const std::optional<Interval>& range) {
        return range ? numbersOrNull({range->low, range->high}) : Json();
    };
    const Slice ends = view.slice.value_or(Slice{});
    return withSettings(
        {{"class", onlyOutput(experiment) ? Json(view.onlyClass) : Json()},
         {"network", findNamed(experiment.networks, view.network) ? Json(view.network) : Json()},
         {"drawing", findNamed(experiment.classes, view.drawing) ? Json(view.drawing) : Json()},
         {"plot", view.plot},
         {"timeline", view.timeline ? jsonNumber(*view.timeline) : Json()},
         {"range", rangeJson(view.range)},
         {"range2", rangeJson(view.secondRange)},
         {"slice", view.slice ? numbersOrNull({ends[0][0], ends[0][1], ends[1][0], ends[1][1]}) : Json()}},
        viewSettings(), view);
}

}  // namespace

Json toJson(const Experiment& experiment, const std::string& folder) {
    Json document =
        withSettings({{"format", formatName}, {"version", formatVersion}, {"title", experiment.title}},
                     rootSettings(), experiment);
    if (experiment.table) {
        document["table"] = tableJson(experiment, folder);
    } else {
        document["classes"] = listOf(experiment.classes, classJson);
    }
    document["outputs"] = listOf(experiment.outputs, [&experiment](const OutputSpec& output) {
        return Json{
            {"name", output.name},
            {"classes", listOf(output.classes, [&experiment](int c) { return experiment.classes[c].name; })}};
    });
    document["training"] = withSettings(Json::object(), trainingSettings(), experiment);
    document["training"]["priors"] = numbersOrNull(experiment.training.priors);
    document["networks"] = listOf(experiment.networks, networkJson);
    document["decision"] = withSettings(Json::object(), decisionSettings(), experiment);
    document["decision"]["loss"] =
        experiment.decision.loss.empty() ? Json() : listOf(experiment.decision.loss, numbersOrNull);
    document["draws"] = withSettings(Json::object(), drawsSettings(), experiment);
    document["sweep"] =
        withSettings({{"vary", listOf(experiment.sweep.vary, axisJson)}}, sweepSettings(), experiment);
    document["guesses"] = listOf(experiment.guesses, guessJson);
    document["view"] = viewJson(experiment);
    if (experiment.table) {
        document["view"]["pair"] = experiment.view.pair ? Json(*experiment.view.pair) : Json();
    }
    document["lesson"] = lessonJson(experiment);
    return document;
}

}  // namespace plab
