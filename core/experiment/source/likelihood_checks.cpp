#include "core/experiment/source/likelihood_checks.h"

#include <fmt/format.h>

#include "core/base/checks.h"
#include "core/base/limits.h"
#include "core/base/text.h"

namespace plab {
namespace {

/// Names the numbers of one component.
struct ComponentFields {
    std::string prefix;
    std::string className;

    Field operator()(const std::string& key) const {
        return {prefix + key, "the " + key + " of " + className};
    }
};

/// A width or a high end, which must leave the component wide enough along each input.
void checkWidths(const Field& name, const ShapeField& field, const Shape& shape) {
    for (Index input = 0; const double value : field.values) {
        const Placement place = placement(shape, input++);
        if (place.width <= 0) {
            throw InputError(
                name, exactText(value),
                endsOf(shape) ? "above low, which is " + exactText(endsOf(shape)->low) : "above 0");
        }
        const double narrowest =
            std::max(1 / limits::magnitude, limits::relativeWidth * std::abs(place.centre));
        if (place.width < narrowest) {
            throw InputError(
                name, exactText(value),
                fmt::format("enough for a width of {}: a narrower component at {} cannot be computed",
                            shortText(narrowest), shortText(place.centre)));
        }
    }
}

void checkCorrelation(const Field& name, double correlation, Index inputs) {
    if (!(std::abs(correlation) <= limits::correlation)) {
        throw InputError(name, exactText(correlation),
                         fmt::format("from -{0} to {0}: at ±1 the component is a line, and has no density",
                                     limits::correlation));
    }
    if (const double least = -limits::correlation / static_cast<double>(inputs - 1); correlation < least) {
        throw InputError(name, exactText(correlation),
                         fmt::format("at least {} with {} inputs, or the covariance is not positive definite",
                                     shortText(least), inputs));
    }
}

void checkCovariance(const Field& name, const FullCovariance& covariance) {
    constexpr double rounding = 1e-5;  // A matrix may come in single precision, or with six digits.
    const Vector deviations = covariance.matrix.diagonal().cwiseAbs().cwiseSqrt();
    const Matrix asymmetry = (covariance.matrix - covariance.matrix.transpose()).cwiseAbs();
    if ((asymmetry.array() > rounding * (deviations * deviations.transpose()).array()).any()) {
        throw InputError(name, "is not symmetric");
    }
    if (covariance.root.size() == 0) {
        throw InputError(name, "is not positive definite: along some direction, its variance is 0 or less");
    }
}

void checkField(const Field& name, const ShapeField& field, const Shape& shape) {
    using Role = ShapeField::Role;
    if (field.role == Role::Heights) {
        checkCount(name, field.values.size(), 2, limits::drawnHeights);
        checkProportions(std::vector(field.values.size(), Field("an entry of " + name.path)), field.values,
                         name);
    } else if (field.role == Role::Correlation) {
        checkCorrelation(name, field.values[0], inputCount(shape));
    } else if (field.role == Role::Points) {
        checkCount(name, field.values.size() / field.columns, 2, limits::pathPoints);
    }
    for (const double value : field.values) {
        checkRange(
            name, value,
            field.role == Role::Number ? field.allowed : Interval{-limits::magnitude, limits::magnitude});
    }
    if (field.role == Role::Covariance) {
        checkCovariance(name, *std::get<Gaussian>(shape).full);
        checkWidths(name, {.values = std::get<Gaussian>(shape).sd}, shape);
    } else if (field.role == Role::Width || field.role == Role::HighEnd) {
        checkWidths(name, field, shape);
    }
}

void checkShape(const ComponentFields& fieldOf, const Shape& shape) {
    for (const ShapeField& field : fieldsOf(shape)) {
        checkField(fieldOf(field.key), field, shape);
    }
    if (const auto* path = std::get_if<Path>(&shape)) {
        const double reach = path->points().cwiseAbs().maxCoeff();
        constexpr double thinnest = 1e-6;  // Of its reach; less would leave its density no digits
        checkRange(fieldOf("sd"), path->sd(), {thinnest * reach, limits::magnitude});
    }
    for (int i = 0; const Component& factor : factorsOf(shape)) {
        checkShape({fmt::format("{}of.{}.", fieldOf.prefix, i++), fieldOf.className}, factor.shape);
    }
}

void checkSameInputs(const std::string& prefix, const Shape& shape, const Shape& first) {
    if (inputCount(shape) != inputCount(first)) {
        const ShapeFields fields = fieldsOf(shape);
        throw InputError(
            fmt::format("{}{} is for {}, but the first component's is for {}. Every component must "
                        "have the same number of inputs",
                        prefix, fields.empty() ? "of" : fields[0].key, countText(inputCount(shape), "input"),
                        inputCount(first)));
    }
    for (Index input = 0; input < inputCount(shape); ++input) {
        if (isBit(shape, input) != isBit(first, input)) {
            throw InputError(
                fmt::format("{}kind: input {} is {}binary here, unlike in the first component. An input that "
                            "is binary in one component is binary in all",
                            prefix, input + 1, isBit(shape, input) ? "" : "not "));
        }
    }
}

}  // namespace

void checkLikelihood(const Mixture& mixture, const std::string& owner, const Shape& first) {
    const std::string path = fmt::format("classes.{}.likelihood", owner);
    checkCount(path, mixture.size(), 1, limits::components);
    std::vector<Field> weightFields;
    std::vector<double> weights;
    for (const auto& [shape, weight] : mixture) {
        const ComponentFields fieldOf{fmt::format("{}.{}.", path, weights.size()), owner};
        checkShape(fieldOf, shape);
        checkSameInputs(fieldOf.prefix, shape, first);
        weightFields.push_back(fieldOf("weight"));
        weights.push_back(weight);
    }
    checkProportions(weightFields, weights, "the weights in " + path);
}

}  // namespace plab
