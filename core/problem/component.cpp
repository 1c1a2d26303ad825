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

/// Calls `ask` with the kind of shape that its first input has, which is never a product.
template <class Ask>
auto ofFirstInput(const Shape& shape, const Ask& ask) -> decltype(ask(Gaussian())) {
    return std::visit(
        [&ask]<class Kind>(const Kind& kind) {
            if constexpr (std::is_same_v<Kind, Independent>) {
                return ofFirstInput(kind.factors().front().shape, ask);
            } else {
                return ask(kind);
            }
        },
        shape);
}

bool isHeavyTailed(const Shape& shape) {
    return kindOf(shape).hasHeavyTails ||
           std::ranges::any_of(factorsOf(shape), isHeavyTailed, &Component::shape);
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
    return std::visit(
        [&fields]<class Kind>(const Kind& kind) -> Shape {
            if constexpr (requires { Kind::from(fields); }) {
                return Kind::from(fields);
            } else {
                return kind;
            }
        },
        shape);
}

bool takesSeveralInputs(const Shape& shape) {
    return std::visit([]<class Kind>(const Kind&) { return OfSeveralInputs<Kind>; }, shape);
}

Index inputCount(const Shape& shape) {
    return byInputs(
        shape, [](const auto& kind) { return kind.inputCount(); }, [](const auto&) { return Index{1}; });
}

Shape marginal(const Shape& shape, Index first, Index count) {
    return byInputs(
        shape, [=](const auto& kind) { return Component{kind.marginal(first, count)}.shape; },
        [](const auto& kind) { return Shape(kind); });
}

Array logDensities(const Shape& shape, const Matrix& points) {
    return byInputs(
        shape, [&](const auto& kind) { return kind.logDensities(points); },
        [&](const auto& kind) {
            return Array(points.row(0).unaryExpr([&kind](double x) { return kind.logDensity(x); }));
        });
}

void sample(const Shape& shape, const SampleSlots& slots) {
    byInputs(
        shape, [&](const auto& kind) { kind.sample(slots); },
        [&](const auto& kind) {
            auto points = slots.points;
            for (const int n : slots.samples) {
                points(slots.firstInput, n) = kind.quantile(slots.variates.uniforms(n, slots.firstInput));
            }
        });
}

double logDensity(const Shape& shape, double x) {
    return ofFirstInput(shape, [x](const auto& kind) { return kind.logDensity(x); });
}

double cumulative(const Shape& shape, double x) {
    return ofFirstInput(shape, [x](const auto& kind) { return kind.cumulative(x); });
}

double quantile(const Shape& shape, double probability) {
    return ofFirstInput(shape, [probability](const auto& kind) { return kind.quantile(probability); });
}

Placement placement(const Shape& shape, Index input) {
    return ofFirstInput(marginal(shape, input), [](const auto& kind) { return kind.placement(); });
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
    return ofFirstInput(marginal(shape, input), []<class Kind>(const Kind& kind) {
        if constexpr (requires { kind.bounds(); }) {
            return kind.bounds();
        } else {
            return kind.placement().within(Kind::name.visibleWidths);
        }
    });
}

Shape placed(const Shape& shape, Placement where, Index input) {
    if (input >= inputCount(shape)) {
        return shape;
    }
    return std::visit(
        [&](const auto& kind) -> Shape {
            if constexpr (requires { kind.placed(where, input); }) {
                return kind.placed(where, input);
            }
            const std::array byRole{where.centre, where.width, where.within(1).low, where.within(1).high};
            ShapeFields fields = kind.fields();
            for (ShapeField& field : fields) {
                if (field.isByInput()) {
                    field.values.at(input) = byRole.at(static_cast<std::size_t>(field.role));
                }
            }
            return withFields(shape, fields);
        },
        shape);
}

bool isBit(const Shape& shape, Index input) {
    return std::holds_alternative<Bernoulli>(marginal(shape, input));
}

double levelOf(const Shape& shape, Index input) {
    const Shape alone = marginal(shape, input);
    return isBit(alone) ? std::get<Bernoulli>(alone).p : placement(alone).centre;
}

Shape resized(const Shape& shape, Index inputs) {
    const Index own = inputCount(shape);
    if (inputs <= own) {
        return inputs == own && own > 1 ? shape : marginal(shape, 0, inputs);
    }
    if (const auto* gaussian = std::get_if<Gaussian>(&shape);
        gaussian != nullptr && !gaussian->full && gaussian->correlation == 0) {
        Gaussian wider = *gaussian;
        wider.mean.resize(inputs, 0);
        wider.sd.resize(inputs, 1);
        return wider;
    }
    const auto* product = std::get_if<Independent>(&shape);
    std::vector<Component> factors = product != nullptr ? product->factors() : Mixture{{shape}};
    factors.resize(factors.size() + inputs - own);
    return Independent(std::move(factors));
}

double correlationOf(const Shape& shape) {
    const auto* gaussian = std::get_if<Gaussian>(&shape);
    return gaussian != nullptr ? gaussian->correlation : 0;
}

Shape withCorrelation(const Shape& shape, double correlation) {
    ShapeFields fields = fieldsOf(shape);
    for (ShapeField& field : fields) {
        if (field.role == ShapeField::Role::Correlation) {
            field.values = std::vector{correlation};
        }
    }
    return withFields(shape, fields);
}

const std::vector<Component>& factorsOf(const Shape& shape) {
    static const std::vector<Component> none;
    const auto* product = std::get_if<Independent>(&shape);
    return product != nullptr ? product->factors() : none;
}

bool canBeFactor(const Shape& shape) {
    return std::holds_alternative<Gaussian>(shape) || !takesSeveralInputs(shape);
}

const Matrix& verticesOf(const Shape& shape) {
    static const Matrix none;
    const auto* path = std::get_if<Path>(&shape);
    return path != nullptr ? path->points() : none;
}

bool hasField(const Shape& shape, ShapeField::Role role) {
    return std::ranges::count(fieldsOf(shape), role, &ShapeField::role) > 0;
}

double weightProportion(const Mixture& mixture, const Component& component) {
    double total = 0;
    for (const Component& each : mixture) {
        total += each.weight;
    }
    return component.weight / total;
}

KnownProblem KnownProblem::asWanted() const {
    KnownProblem wanted{likelihoods};
    for (Mixture& mixture : wanted.likelihoods) {
        for (Component& component : mixture) {
            component.shape = resized(component.shape, inputCount());
        }
    }
    return wanted;
}

std::vector<int> KnownProblem::bits() const {
    std::vector<int> found;
    for (int input = 0; input < writtenInputs(); ++input) {
        if (isBit(likelihoods.front().front().shape, input)) {
            found.push_back(input);
        }
    }
    return found;
}

bool KnownProblem::hasHeavyTails() const {
    return std::ranges::any_of(shapes(), [](const Shape* shape) { return isHeavyTailed(*shape); });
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
