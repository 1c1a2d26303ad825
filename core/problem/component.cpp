#include "core/problem/component.h"

namespace plab {

const std::vector<ShapeKind>& shapeKinds() {
    static const std::vector<ShapeKind> kinds{
        {"gaussian", "Gaussian", {"mean", "sd"}, Gaussian{}, 4, 7.5},
        {"uniform", "Uniform", {"low", "high"}, Uniform{}, 1.3, 1},
        {"laplace", "Laplace", {"mean", "scale"}, Laplace{}, 6, 30},
        {"drawn", "Drawn", {"low", "high"}, Drawn{}, 1.05, 1},
    };
    return kinds;
}

const ShapeKind& kindOf(const Shape& shape) {
    return shapeKinds()[shape.index()];
}

std::optional<Interval> endsOf(const Shape& shape) {
    if (const auto* uniform = std::get_if<Uniform>(&shape)) {
        return Interval{uniform->low, uniform->high};
    }
    const auto* drawn = std::get_if<Drawn>(&shape);
    return drawn != nullptr ? std::optional(drawn->range()) : std::nullopt;
}

std::vector<double> parameterValues(const Shape& shape) {
    const std::optional<Interval> ends = endsOf(shape);
    return ends ? std::vector{ends->low, ends->high}
                : std::vector{placement(shape).centre, placement(shape).width};
}

Shape withParameters(const Shape& shape, const std::vector<double>& values) {
    return std::visit(
        [&]<class Kind>(const Kind& old) -> Shape {
            if constexpr (std::is_same_v<Kind, Drawn>) {
                return Drawn({values.at(0), values.at(1)}, old.heights());
            } else {
                return Kind{values.at(0), values.at(1)};
            }
        },
        shape);
}

Placement placement(const Shape& shape) {
    if (const std::optional<Interval> ends = endsOf(shape)) {
        return {(ends->low + ends->high) / 2, ends->length() / 2};
    }
    if (const auto* laplace = std::get_if<Laplace>(&shape)) {
        return {laplace->mean, laplace->scale};
    }
    return {std::get<Gaussian>(shape).mean, std::get<Gaussian>(shape).sd};
}

Shape placed(const Shape& shape, Placement where) {
    return withParameters(shape, endsOf(shape) ? std::vector{where.within(1).low, where.within(1).high}
                                               : std::vector{where.centre, where.width});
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
