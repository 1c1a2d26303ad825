#include "core/io/documents/json/class_json.h"

#include <fmt/format.h>

#include "core/base/checks.h"
#include "core/base/errors.h"
#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/experiment/sections.h"
#include "core/io/text/json_writing.h"
#include "core/io/text/object_reader.h"

namespace plab {
namespace {

/// Lists of numbers, all as long as the first unless `field` says how long.
ShapeField readMatrix(ObjectReader& reader, ShapeField field, int fewest, int most) {
    const Json& rows = *reader.list(field.key, fewest, most);
    const std::string path = reader.pathOf(field.key) + ".";
    if (field.role == ShapeField::Role::Points) {
        field.columns = rows[0].is_array() ? static_cast<int>(rows[0].size()) : 1;
        checkCount(path + "0", field.columns, 1, limits::knownInputs);
    }
    field.values.clear();
    for (int i = 0; const Json& row : rows) {
        std::ranges::copy(readNumbers(row, path + std::to_string(i++), field.columns),
                          std::back_inserter(field.values));
    }
    return field;
}

/// The first field says how many inputs the shape has, and the others must agree.
ShapeField readField(ObjectReader& reader, const Shape& shape, std::size_t index) {
    const ShapeFields fields = fieldsOf(shape);
    ShapeField field = fields[index];
    const Json* value = reader.find(field.key);
    const auto inputs = static_cast<int>(inputCount(shape));
    if (value == nullptr) {
        return field;
    }
    if (field.role == ShapeField::Role::Points) {
        return readMatrix(reader, field, 2, limits::pathPoints);
    }
    if (field.role == ShapeField::Role::Heights) {
        field.values = reader.numbers(field.key, 2, limits::drawnHeights);
    } else if (!value->is_array() || !field.isByInput() || !takesSeveralInputs(shape)) {
        reader.read(field.key, field.values[0]);
        field.values = std::vector(field.values.size(), field.values[0]);
    } else if (index == 0) {
        field.values = reader.numbers(field.key, 1, limits::knownInputs);
    } else if (inputs == 1 && value->size() != 1) {
        throw InputError(fmt::format(
            "{} is for one input, but its {} is a list. Both must be for the same number of inputs",
            reader.pathOf(fields[0].key), field.key));
    } else {
        field.values = readNumbers(*value, reader.pathOf(field.key), inputs);
    }
    return field;
}

Gaussian readCovariance(ObjectReader& reader, const Gaussian& means) {
    if (reader.find("sd") != nullptr || reader.find("correlation") != nullptr) {
        throw InputError(reader.pathOf("covariance"),
                         "takes the place of sd and correlation, so leave those out");
    }
    const auto inputs = static_cast<int>(means.inputCount());
    return Gaussian::from(
        {means.fields()[0],
         readMatrix(reader, {"covariance", ShapeField::Role::Covariance, {}, {}, inputs}, inputs, inputs)});
}

Shape readShape(ObjectReader& reader, bool isFactor);

Independent readFactors(ObjectReader& reader, const Json& list) {
    std::vector<Component> factors;
    for (const Json& object : list) {
        const std::string path = reader.pathOf(fmt::format("of.{}", factors.size()));
        ObjectReader own(object, path);
        factors.push_back({readShape(own, true)});
        if (inputCount(factors.back().shape) != 1) {
            throw InputError(
                path, "has " + countText(inputCount(factors.back().shape), "input") + ", but must have one");
        }
    }
    return Independent(std::move(factors));
}

Shape readShape(ObjectReader& reader, bool isFactor) {
    std::vector<std::string> kinds;
    std::ranges::transform(standardShapes(), std::back_inserter(kinds),
                           [](const Shape& shape) { return kindOf(shape).key; });
    Shape shape = standardShapes()[reader.choice("kind", kinds)];
    if (std::holds_alternative<Independent>(shape)) {
        if (isFactor) {
            throw InputError(reader.pathOf("kind"), "\"independent\"", "a kind of one input");
        }
        const Json* factors = reader.list("of", 1, limits::knownInputs);
        if (factors != nullptr) {
            shape = readFactors(reader, *factors);
        }
    }
    // Which fields it has may depend on those before.
    for (std::size_t i = 0; i < fieldsOf(shape).size(); ++i) {
        if (const auto* gaussian = std::get_if<Gaussian>(&shape);
            gaussian != nullptr && i == 1 && reader.findSet("covariance") != nullptr) {
            shape = readCovariance(reader, *gaussian);
            break;
        }
        ShapeFields fields = fieldsOf(shape);
        fields[i] = readField(reader, shape, i);
        shape = withFields(shape, fields);
    }
    reader.finish();
    return shape;
}

Component readComponent(ObjectReader reader) {
    Component component;
    reader.read("weight", component.weight);
    component.shape = readShape(reader, false);
    return component;
}

Json fieldJson(const ShapeField& field) {
    if (!field.isMatrix()) {
        return field.values.size() == 1 ? jsonNumber(field.values[0]) : numbersOrNull(field.values);
    }
    Json rows = Json::array();
    for (auto row = field.values.begin(); row != field.values.end(); row += field.columns) {
        rows.push_back(numbersOrNull({row, row + field.columns}));
    }
    return rows;
}

Json withShape(Json object, const Shape& shape) {
    for (const ShapeField& field : fieldsOf(shape)) {
        object[field.key] = fieldJson(field);
    }
    if (const auto* product = std::get_if<Independent>(&shape)) {
        object["of"] = listOf(product->factors(), [](const Component& factor) {
            return withShape({{"kind", kindOf(factor.shape).key}}, factor.shape);
        });
    }
    return object;
}

Json componentJson(const Component& component) {
    return withShape({{"kind", kindOf(component.shape).key}, {"weight", jsonNumber(component.weight)}},
                     component.shape);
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
