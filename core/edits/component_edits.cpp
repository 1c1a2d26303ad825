#include "core/edits/component_edits.h"

#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/edits/sketches.h"

namespace plab {
namespace {

std::vector<Component> asFactors(const Shape& shape) {
    if (const auto* product = std::get_if<Independent>(&shape)) {
        return product->factors();
    }
    std::vector<Component> factors;
    for (Index input = 0; input < inputCount(shape); ++input) {
        const Shape alone = marginal(shape, input);
        // A path's marginal cannot be saved in a document, so a Gaussian of the same spread replaces it.
        factors.push_back(
            {std::holds_alternative<Path>(alone) ? placed(Gaussian(), placement(alone)) : alone});
    }
    return factors;
}

Shape productOf(std::vector<Component> factors) {
    return factors.size() == 1 ? factors.front().shape : Independent(std::move(factors));
}

/// Converts a shape of one input to the kind of `standard`.
Shape converted(const Shape& shape, const Shape& standard) {
    if (shape.index() == standard.index()) {
        return shape;
    }
    const Placement where = isBit(shape) ? Placement{levelOf(shape, 0), 0.5} : placement(shape);
    if (std::holds_alternative<Bernoulli>(standard)) {
        return Bernoulli{
            roundTo(std::clamp(standardCumulative(where.centre / where.width), 0.05, 0.95), 0.01)};
    }
    if (std::holds_alternative<Drawn>(standard)) {
        return traced(isBit(shape) ? placed(Gaussian(), where) : shape, bounds(shape));
    }
    return placed(standard, where);
}

Shape withInputsConverted(const Shape& shape, const std::vector<int>& inputs, const Shape& standard) {
    std::vector<Component> factors = asFactors(shape);
    for (const int input : inputs) {
        factors.at(input).shape = converted(factors.at(input).shape, standard);
    }
    return inputs.empty() ? shape : productOf(std::move(factors));
}

Gaussian gaussianLike(const Shape& shape) {
    Gaussian like = Gaussian::standard(inputCount(shape));
    for (Index input = 0; input < like.inputCount(); ++input) {
        like.mean[input] = placement(shape, input).centre;
        like.sd[input] = placement(shape, input).width;
    }
    return like;
}

/// An arch through the centre, in the first two inputs.
Path pathLike(const Shape& shape) {
    const Gaussian like = gaussianLike(shape);
    const double width = like.sd[0];
    Matrix points = toPoints(like.mean).transpose().replicate(1, 3);
    points.row(0) += Eigen::RowVector3d(-2 * width, 0, 2 * width);
    if (points.rows() > 1) {
        points.row(1) += Eigen::RowVector3d(-width, width, -width);
    }
    return {points, roundToDigits(width / 3, 2)};
}

Shape withInputs(const Shape& shape, Index inputs, bool addsBits) {
    const Index own = inputCount(shape);
    if (const auto* path = std::get_if<Path>(&shape)) {
        Matrix points = Matrix::Zero(inputs, path->points().cols());
        points.topRows(std::min(own, inputs)) = path->points().topRows(std::min(own, inputs));
        return Path(points, path->sd());
    }
    if (const auto* gaussian = std::get_if<Gaussian>(&shape);
        gaussian != nullptr && inputs > own && (gaussian->full || gaussian->correlation != 0)) {
        Matrix covariance = Matrix::Identity(inputs, inputs);
        covariance.topLeftCorner(own, own) = gaussian->covariance();
        return Gaussian::withCovariance(gaussianLike(resized(shape, inputs)).mean, covariance);
    }
    if (!addsBits) {
        return resized(shape, inputs);
    }
    std::vector<Component> factors = asFactors(shape);
    factors.resize(inputs, {Bernoulli()});
    return productOf(std::move(factors));
}

}  // namespace

Shape withLevel(const Shape& shape, Index input, double level) {
    if (!isBit(shape, input)) {
        return placed(shape, {level, placement(shape, input).width}, input);
    }
    std::vector<Component> factors = asFactors(shape);
    factors.at(input).shape = Bernoulli{std::clamp(level, 0.0, 1.0)};
    return productOf(std::move(factors));
}

Shape shapeBeside(const Shape& model, Placement first) {
    Gaussian shape = gaussianLike(model).placed(first, 0);
    shape.correlation = shape.inputCount() == 2
                            ? std::clamp(correlationOf(model), -limits::correlation, limits::correlation)
                            : 0;
    return withInputsConverted(shape, KnownProblem{{{{model}}}}.bits(), Bernoulli());
}

void addComponent(Mixture& mixture, std::optional<double> centre) {
    const Placement last = placement(mixture.back().shape);
    const double mean = roundTo(centre.value_or(last.centre + 3 * last.width), last.width / 50);
    double total = 0;
    for (const Component& component : mixture) {
        total += component.weight;
    }
    mixture.push_back(
        {shapeBeside(mixture.back().shape, {mean, last.width}), total / static_cast<double>(mixture.size())});
}

void changeKind(KnownProblem& problem, int owner, int component, int kind, std::optional<Index> input) {
    const Shape& standard = standardShapes().at(kind);
    Shape& shape = problem.likelihoods.at(owner).at(component).shape;
    if (!input && std::holds_alternative<Independent>(standard)) {
        shape = Independent(asFactors(shape));
        return;
    }
    const bool toBits = std::holds_alternative<Bernoulli>(standard);
    std::vector<int> switched;
    for (int d = 0; d < inputCount(shape); ++d) {
        if (input.value_or(d) == d && isBit(shape, d) != toBits) {
            switched.push_back(d);
        }
    }
    for (Mixture& mixture : problem.likelihoods) {
        for (Component& each : mixture) {
            each.shape = withInputsConverted(each.shape, switched, toBits ? standard : Gaussian());
        }
    }
    if (input || !takesSeveralInputs(standard)) {
        shape = withInputsConverted(shape, {static_cast<int>(input.value_or(0))}, standard);
    } else if (shape.index() != standard.index()) {
        shape = std::holds_alternative<Path>(standard) ? Shape(pathLike(shape)) : gaussianLike(shape);
    }
}

Gaussian withOtherCovariance(const Shape& shape) {
    const auto& own = std::get<Gaussian>(shape);
    return own.full ? gaussianLike(own) : Gaussian::withCovariance(own.mean, own.covariance());
}

void setInputCount(Experiment& experiment, int inputs) {
    KnownProblem& problem = ownProblem(experiment);
    const bool addsBits = std::ssize(problem.bits()) == problem.writtenInputs();
    for (Mixture& mixture : problem.likelihoods) {
        for (Component& component : mixture) {
            component.shape = withInputs(component.shape, inputs, addsBits);
        }
    }
    problem.wantedInputs.reset();
    forgetLostInputs(experiment);
}

}  // namespace plab
