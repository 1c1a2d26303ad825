#pragma once

#include <optional>
#include <variant>

#include "core/problem/components/bernoulli.h"
#include "core/problem/components/drawn.h"
#include "core/problem/components/gaussian.h"
#include "core/problem/components/independent.h"
#include "core/problem/components/laplace.h"
#include "core/problem/components/lognormal.h"
#include "core/problem/components/path.h"
#include "core/problem/components/student.h"
#include "core/problem/components/uniform.h"

namespace plab {

/// The one registration of every kind of component. A document that names no kind gets the first.
using Shape =
    std::variant<Gaussian, Uniform, Laplace, Drawn, Student, Lognormal, Bernoulli, Path, Independent>;

/// One of each kind, with its defaults, in that order.
const std::vector<Shape>& standardShapes();

// Each of these stands for the member of the same name that `shape_parts.h` describes.
ShapeName kindOf(const Shape& shape);
ShapeFields fieldsOf(const Shape& shape);
Shape withFields(const Shape& shape, const ShapeFields& fields);
bool takesSeveralInputs(const Shape& shape);
Index inputCount(const Shape& shape);
Shape marginal(const Shape& shape, Index first, Index count = 1);
Array logDensities(const Shape& shape, const Matrix& points);
void sample(const Shape& shape, const SampleSlots& slots);
double logDensity(const Shape& shape, double x);
double cumulative(const Shape& shape, double x);
double quantile(const Shape& shape, double probability);
Placement placement(const Shape& shape, Index input = 0);
std::optional<Interval> endsOf(const Shape& shape);
std::vector<Corner> cornersOf(const Shape& shape);

/// The values of an input that are worth showing.
Interval bounds(const Shape& shape, Index input = 0);
/// A shape of the same kind, placed elsewhere along one input, if it has that one.
Shape placed(const Shape& shape, Placement where, Index input = 0);
bool isBit(const Shape& shape, Index input = 0);
/// Its centre, or the chance of a 1.
double levelOf(const Shape& shape, Index input);
/// Its first inputs, or all of them and then some of N(0, 1) noise.
Shape resized(const Shape& shape, Index inputs);
/// 0 for a shape that has none.
double correlationOf(const Shape& shape);
Shape withCorrelation(const Shape& shape, double correlation);

/// One term of a class's likelihood. Weights are relative.
struct Component {
    Shape shape;
    double weight = 1;

    bool operator==(const Component&) const = default;
};
using Mixture = std::vector<Component>;

/// Returns the factors of a product, or nothing for any other shape.
const std::vector<Component>& factorsOf(const Shape& shape);
/// Whether a product can have a factor of this kind.
bool canBeFactor(const Shape& shape);
/// Returns the points that a path runs through, or no columns for any other shape.
const Matrix& verticesOf(const Shape& shape);
bool hasField(const Shape& shape, ShapeField::Role role);

/// The proportion of its mixture that a component holds.
double weightProportion(const Mixture& mixture, const Component& component);

/// A likelihood for each class, all of the same number of inputs.
struct KnownProblem {
    std::vector<Mixture> likelihoods;
    std::optional<int> wantedInputs;  ///< If there are to be fewer, or more of pure noise

    Index writtenInputs() const { return plab::inputCount(likelihoods.front().front().shape); }
    Index inputCount() const { return wantedInputs ? *wantedInputs : writtenInputs(); }
    /// Returns the problem with components of the wanted inputs. The members below are for such a problem.
    KnownProblem asWanted() const;

    /// The inputs that are binary.
    std::vector<int> bits() const;
    bool hasHeavyTails() const;
    /// Returns the problem of one input alone, with the others unknown.
    KnownProblem marginal(Index input) const;
    /// The values of an input that are worth showing.
    Interval extent(Index input = 0) const;
    /// Those of every class.
    std::vector<const Shape*> shapes() const;

    bool operator==(const KnownProblem&) const = default;
};

}  // namespace plab
