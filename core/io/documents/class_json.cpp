#include "core/io/documents/class_json.h"

#include <fmt/format.h>

#include "core/base/errors.h"
#include "core/base/limits.h"
#include "core/experiment/sections.h"
#include "core/io/text/json_writing.h"
#include "core/io/text/object_reader.h"

namespace plab {
namespace {

Component readComponent(ObjectReader reader) {
    const ShapeKind& kind = shapeKinds()[reader.choice("kind", keysOf(shapeKinds(), &ShapeKind::key))];
    Component component;
    reader.read("weight", component.weight);
    const Json* mean = kind.key == "gaussian" ? reader.find("mean") : nullptr;
    if (mean != nullptr && mean->is_array()) {
        const std::vector<double> means = readNumbers(*mean, reader.pathOf("mean"), 2);
        const Json* sd = reader.find("sd");
        const std::vector<double> sds =
            sd != nullptr ? readNumbers(*sd, reader.pathOf("sd"), 2) : std::vector{1.0, 1.0};
        component = {Gaussian{means[0], sds[0]}, component.weight, SecondInput{means[1], sds[1]}};
        reader.read("correlation", component.second->correlation);
        reader.finish();
        return component;
    }
    if (const Json* sd = kind.key == "gaussian" ? reader.find("sd") : nullptr;
        sd != nullptr && sd->is_array()) {
        throw InputError(
            reader.pathOf("mean") +
            " is for one input, but its sd is a list. Both must be for the same number of inputs");
    }
    std::vector<double> values = parameterValues(kind.standard);
    for (std::size_t i = 0; i < values.size(); ++i) {
        reader.read(kind.parameters[i], values[i]);
    }
    component.shape = withParameters(kind.standard, values);
    if (std::holds_alternative<Drawn>(kind.standard) && reader.find("heights") != nullptr) {
        component.shape = Drawn({values[0], values[1]}, reader.numbers("heights", 2, limits::drawnHeights));
    }
    reader.finish();
    return component;
}

Json componentJson(const Component& component) {
    const ShapeKind& kind = kindOf(component.shape);
    Json object{{"kind", kind.key}, {"weight", jsonNumber(component.weight)}};
    const std::vector<double> values = parameterValues(component.shape);
    for (std::size_t i = 0; i < values.size(); ++i) {
        object[kind.parameters[i]] = jsonNumber(values[i]);
    }
    if (const auto* drawn = std::get_if<Drawn>(&component.shape)) {
        object["heights"] = numbersOrNull(drawn->heights());
    }
    if (const std::optional<SecondInput>& second = component.second) {
        object["mean"] = numbersOrNull({values[0], second->mean});
        object["sd"] = numbersOrNull({values[1], second->sd});
        object["correlation"] = jsonNumber(second->correlation);
    }
    return object;
}

}  // namespace

ClassSpec readClass(const Json& object, std::size_t index) {
    ObjectReader reader(object, fmt::format("classes.{}", index));
    ClassSpec spec{fmt::format("Class {}", index + 1), 1, {Component{}}, static_cast<int>(index)};
    reader.read("name", spec.name);
    reader.read("prior", spec.prior);
    reader.read(classSettings(), spec);
    if (const Json* components = reader.list("likelihood", 1, limits::components)) {
        spec.likelihood.clear();
        for (const Json& component : *components) {
            spec.likelihood.push_back(readComponent(
                {component, reader.pathOf(fmt::format("likelihood.{}", spec.likelihood.size()))}));
        }
    }
    reader.finish();
    return spec;
}

Json classJson(const ClassSpec& spec) {
    Json object =
        withSettings({{"name", spec.name}, {"prior", jsonNumber(spec.prior)}}, classSettings(), spec);
    object["likelihood"] = listOf(spec.likelihood, componentJson);
    return object;
}

}  // namespace plab
