#include "core/problem/component.h"

namespace plab {

const std::vector<ShapeKind>& shapeKinds() {
    static const std::vector<ShapeKind> kinds{
        {"gaussian", "Gaussian", {"mean", "sd"}, Gaussian{}, 4, 7.5},
        {"uniform", "Uniform", {"low", "high"}, Uniform{}, 1.3, 1},
        {"laplace", "Laplace", {"mean", "scale"}, Laplace{}, 6, 30},
    };
    return kinds;
}

const ShapeKind& kindOf(const Shape& shape) {
    return shapeKinds()[shape.index()];
}

std::vector<double> parameterValues(const Shape& shape) {
    return std::visit(
        [](const auto& kind) {
            const auto& [first, second] = kind;
            return std::vector<double>{first, second};
        },
        shape);
}

Shape withParameters(const Shape& shape, const std::vector<double>& values) {
    return std::visit(
        [&]<class Kind>(const Kind&) {
            return Shape(Kind{values.at(0), values.at(1)});
        },
        shape);
}

Placement placement(const Shape& shape) {
    if (const auto* uniform = std::get_if<Uniform>(&shape)) {
        return {(uniform->low + uniform->high) / 2, (uniform->high - uniform->low) / 2};
    }
    if (const auto* laplace = std::get_if<Laplace>(&shape)) {
        return {laplace->mean, laplace->scale};
    }
    return {std::get<Gaussian>(shape).mean, std::get<Gaussian>(shape).sd};
}

Shape placed(const Shape& shape, Placement where) {
    if (std::holds_alternative<Uniform>(shape)) {
        return Uniform{where.centre - where.width, where.centre + where.width};
    }
    return withParameters(shape, {where.centre, where.width});
}

Gaussian secondGiven(const Component& component, double first) {
    const auto& own = std::get<Gaussian>(component.shape);
    const SecondInput& second = component.second.value();
    return {second.mean + second.correlation * second.sd * (first - own.mean) / own.sd,
            second.sd * second.narrowing()};
}

std::vector<ClassSpec> marginal(std::vector<ClassSpec> classes, int input) {
    for (ClassSpec& owner : classes) {
        for (Component& component : owner.likelihood) {
            if (input == 1) {
                component.shape = Gaussian{component.second->mean, component.second->sd};
            }
            component.second.reset();
        }
    }
    return classes;
}

double weightShare(const ClassSpec& owner, const Component& component) {
    double total = 0;
    for (const Component& each : owner.likelihood) {
        total += each.weight;
    }
    return component.weight / total;
}

}  // namespace plab
