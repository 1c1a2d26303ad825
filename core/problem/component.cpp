#include "core/problem/component.h"

#include <algorithm>

namespace plab {
namespace {

template <class Kind>
concept OfSeveralInputs = requires(const Kind& kind) { kind.inputCount(); };

template <class... Kinds>
std::vector<Shape> oneOfEach(std::type_identity<std::variant<Kinds...>> /*registered*/) {
    return {Kinds()...};
}

/// Calls `ofSeveral` for a kind that can have several inputs, and `ofOne` for any other.
template <class OfSeveral, class OfOne>
auto byInputs(const Shape& shape, const OfSeveral& ofSeveral, const OfOne& ofOne) {
    return std::visit(
        [&]<class Kind>(const Kind& kind) {
            if constexpr (OfSeveralInputs<Kind>) {
                return ofSeveral(kind);
            } else {
                return ofOne(kind);
            }
        },
        shape);
}

}  // namespace

const std::vector<Shape>& standardShapes() {
    static const std::vector<Shape> all = oneOfEach(std::type_identity<Shape>());
    return all;
}

ShapeName kindOf(const Shape& shape) {
    return std::visit([]<class Kind>(const Kind&) { return Kind::name; }, shape);
}

ShapeFields fieldsOf(const Shape& shape) {
    return std::visit([](const auto& kind) { return kind.fields(); }, shape);
}

Shape withFields(const Shape& shape, const ShapeFields& fields) {
    return std::visit([&fields]<class Kind>(const Kind&) { return Shape(Kind::from(fields)); }, shape);
}

bool takesSeveralInputs(const Shape& shape) {
    return std::visit([]<class Kind>(const Kind&) { return OfSeveralInputs<Kind>; }, shape);
}

Index inputCount(const Shape& shape) {
    return byInputs(
        shape, [](const auto& kind) { return kind.inputCount(); }, [](const auto&) { return Index{1}; });
}

Shape marginal(const Shape& shape, Index input) {
    return byInputs(
        shape, [input](const auto& kind) { return Shape(kind.marginal(input)); },
        [](const auto& kind) { return Shape(kind); });
}

Array logDensities(const Shape& shape, const Matrix& points) {
    return byInputs(
        shape, [&](const auto& kind) { return kind.logDensities(points); },
        [&](const auto& kind) {
            return Array(points.row(0).unaryExpr([&kind](double x) { return kind.logDensity(x); }));
        });
}

void sample(const Shape& shape, const Variates& variates, std::span<const int> samples,
            Matrix::ColsBlockXpr points) {
    byInputs(
        shape, [&](const auto& kind) { kind.sample(variates, samples, points); },
        [&](const auto& kind) {
            for (const int n : samples) {
                points(0, n) = kind.quantile(variates.uniforms(n, 0));
            }
        });
}

double logDensity(const Shape& shape, double x) {
    return std::visit([x](const auto& kind) { return kind.logDensity(x); }, shape);
}

double cumulative(const Shape& shape, double x) {
    return std::visit([x](const auto& kind) { return kind.cumulative(x); }, shape);
}

double quantile(const Shape& shape, double probability) {
    return std::visit([probability](const auto& kind) { return kind.quantile(probability); }, shape);
}

Placement placement(const Shape& shape, Index input) {
    return input > 0 ? placement(marginal(shape, input))
                     : std::visit([](const auto& kind) { return kind.placement(); }, shape);
}

std::optional<Interval> endsOf(const Shape& shape) {
    return std::visit(
        [](const auto& kind) -> std::optional<Interval> {
            if constexpr (requires { kind.ends(); }) {
                return kind.ends();
            }
            return std::nullopt;
        },
        shape);
}

std::vector<Corner> cornersOf(const Shape& shape) {
    return std::visit(
        [](const auto& kind) -> std::vector<Corner> {
            if constexpr (requires { kind.corners(); }) {
                return kind.corners();
            }
            return {};
        },
        shape);
}

Interval bounds(const Shape& shape, Index input) {
    return placement(shape, input).within(kindOf(shape).visibleWidths);
}

Shape placed(const Shape& shape, Placement where, Index input) {
    const std::array byRole{where.centre, where.width, where.within(1).low, where.within(1).high};
    ShapeFields fields = fieldsOf(shape);
    for (ShapeField& field : fields) {
        if (field.isByInput()) {
            field.values.at(input) = byRole.at(static_cast<std::size_t>(field.role));
        }
    }
    return withFields(shape, fields);
}

double correlationOf(const Shape& shape) {
    const ShapeFields fields = fieldsOf(shape);
    const auto found = std::ranges::find(fields, ShapeField::Role::Correlation, &ShapeField::role);
    return found == fields.end() ? 0 : found->values[0];
}

Shape withCorrelation(const Shape& shape, double correlation) {
    ShapeFields fields = fieldsOf(shape);
    for (ShapeField& field : fields) {
        field.values = field.role == ShapeField::Role::Correlation ? std::vector{correlation} : field.values;
    }
    return withFields(shape, fields);
}

double weightProportion(const Mixture& mixture, const Component& component) {
    double total = 0;
    for (const Component& each : mixture) {
        total += each.weight;
    }
    return component.weight / total;
}

KnownProblem KnownProblem::marginal(Index input) const {
    KnownProblem alone = *this;
    for (Mixture& mixture : alone.likelihoods) {
        for (Component& component : mixture) {
            component.shape = plab::marginal(component.shape, input);
        }
    }
    return alone;
}

Interval KnownProblem::extent(Index input) const {
    Interval range = bounds(likelihoods.front().front().shape, input);
    for (const Shape* shape : shapes()) {
        range = range.joined(bounds(*shape, input));
    }
    return range;
}

std::vector<const Shape*> KnownProblem::shapes() const {
    std::vector<const Shape*> all;
    for (const Mixture& mixture : likelihoods) {
        std::ranges::transform(mixture, std::back_inserter(all),
                               [](const Component& component) { return &component.shape; });
    }
    return all;
}

}  // namespace plab
