#include "core/io/documents/json/class_json.h"

#include <fmt/format.h>

#include "core/base/errors.h"
#include "core/base/limits.h"
#include "core/experiment/sections.h"
#include "core/io/text/json_writing.h"
#include "core/io/text/object_reader.h"

namespace plab {
namespace {

/// The first field says how many inputs the shape has, and the others must agree.
std::vector<double> readField(ObjectReader& reader, const ShapeFields& fields, std::size_t index,
                              bool takesLists) {
    const auto& [key, role, standard] = fields[index];
    const Json* value = reader.find(key);
    if (value == nullptr) {
        return standard;
    }
    if (role == ShapeField::Role::Heights) {
        return reader.numbers(key, 2, limits::drawnHeights);
    }
    if (standard.size() > 1 || (takesLists && index == 0 && value->is_array())) {
        return readNumbers(*value, reader.pathOf(key),
                           index == 0 ? limits::knownInputs : static_cast<int>(standard.size()));
    }
    if (takesLists && value->is_array() && fields[index].isByInput()) {
        throw InputError(fmt::format(
            "{} is for one input, but its {} is a list. Both must be for the same number of inputs",
            reader.pathOf(fields[0].key), key));
    }
    std::vector<double> number(1);
    reader.read(key, number[0]);
    return number;
}

Component readComponent(ObjectReader reader) {
    std::vector<std::string> kinds;
    std::ranges::transform(standardShapes(), std::back_inserter(kinds),
                           [](const Shape& shape) { return kindOf(shape).key; });
    Component component{standardShapes()[reader.choice("kind", kinds)]};
    reader.read("weight", component.weight);
    // Which fields it has may depend on those before.
    for (std::size_t i = 0; i < fieldsOf(component.shape).size(); ++i) {
        ShapeFields fields = fieldsOf(component.shape);
        fields[i].values = readField(reader, fields, i, takesSeveralInputs(component.shape));
        component.shape = withFields(component.shape, fields);
    }
    reader.finish();
    return component;
}

Json componentJson(const Component& component) {
    Json object{{"kind", kindOf(component.shape).key}, {"weight", jsonNumber(component.weight)}};
    for (const ShapeField& field : fieldsOf(component.shape)) {
        object[field.key] =
            field.values.size() == 1 ? jsonNumber(field.values[0]) : numbersOrNull(field.values);
    }
    return object;
}

}  // namespace

void readClass(const Json& object, Experiment& experiment) {
    const auto index = static_cast<int>(experiment.classes.size());
    ObjectReader reader(object, fmt::format("classes.{}", index));
    ClassSpec& spec =
        experiment.classes.emplace_back(ClassSpec{fmt::format("Class {}", index + 1), 1, index});
    Mixture& mixture = ownProblem(experiment).likelihoods.emplace_back(1);
    reader.read("name", spec.name);
    reader.read("prior", spec.prior);
    reader.read(classSettings(), spec);
    if (const Json* components = reader.list("likelihood", 1, limits::components)) {
        mixture.clear();
        for (const Json& component : *components) {
            mixture.push_back(
                readComponent({component, reader.pathOf(fmt::format("likelihood.{}", mixture.size()))}));
        }
    }
    reader.finish();
}

Json classesJson(const Experiment& experiment) {
    Json classes = Json::array();
    for (const ClassSpec& spec : experiment.classes) {
        Json object =
            withSettings({{"name", spec.name}, {"prior", jsonNumber(spec.prior)}}, classSettings(), spec);
        object["likelihood"] = listOf(ownProblem(experiment).likelihoods[classes.size()], componentJson);
        classes.push_back(std::move(object));
    }
    return classes;
}

}  // namespace plab
