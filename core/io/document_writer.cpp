#include "core/experiment/sections.h"
#include "core/io/document_json.h"

namespace plab {
namespace {

template <class Owner>
Json withSettings(Json object, const Settings<Owner>& settings, const Owner& owner) {
    for (const Setting<Owner>& setting : settings) {
        const SettingValue value = setting.get(owner);
        const auto* number = std::get_if<double>(&value);
        object[setting.info.key] =
            number ? jsonNumber(*number) : std::visit([](const auto& held) { return Json(held); }, value);
    }
    return object;
}

template <class Items, class Write>
Json listOf(const Items& items, const Write& write) {
    Json list = Json::array();
    for (const auto& item : items) {
        list.push_back(write(item));
    }
    return list;
}

Json numbersOrNull(const std::vector<double>& numbers) {
    return numbers.empty() ? Json() : listOf(numbers, jsonNumber);
}

Json componentJson(const Component& component) {
    const ShapeKind& kind = kindOf(component.shape);
    Json object{{"kind", kind.key}, {"weight", jsonNumber(component.weight)}};
    const std::vector<double> values = parameterValues(component.shape);
    for (std::size_t i = 0; i < values.size(); ++i) {
        object[kind.parameters[i]] = jsonNumber(values[i]);
    }
    return object;
}

Json classJson(const ClassSpec& spec) {
    Json object =
        withSettings({{"name", spec.name}, {"prior", jsonNumber(spec.prior)}}, classSettings(), spec);
    object["likelihood"] = listOf(spec.likelihood, componentJson);
    return object;
}

Json networkJson(const NetworkSpec& network) {
    const Family& family = familyOf(network.options);
    return withSettings(
        withSettings({{"name", network.name}, {"kind", family.kind}}, networkSettings(), network),
        family.settings, network.options);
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
    return {{"class", onlyOutput(experiment) ? Json(view.onlyClass) : Json()},
            {"network", findNamed(experiment.networks, view.network) ? Json(view.network) : Json()},
            {"range", view.range ? Json{jsonNumber(view.range->low), jsonNumber(view.range->high)} : Json()}};
}

}  // namespace

Json toJson(const Experiment& experiment) {
    Json document =
        withSettings({{"format", formatName}, {"version", formatVersion}, {"title", experiment.title}},
                     rootSettings(), experiment);
    document["classes"] = listOf(experiment.classes, classJson);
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
    document["view"] = viewJson(experiment);
    return document;
}

}  // namespace plab
