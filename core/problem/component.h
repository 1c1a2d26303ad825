#pragma once

#include <cmath>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "core/base/interval.h"
#include "core/problem/drawn.h"

namespace plab {

struct Gaussian {
    double mean = 0;
    double sd = 1;
    bool operator==(const Gaussian&) const = default;
};

struct Uniform {
    double low = -1;
    double high = 1;
    bool operator==(const Uniform&) const = default;
};

struct Laplace {
    double mean = 0;
    double scale = 1;
    bool operator==(const Laplace&) const = default;
};

using Shape = std::variant<Gaussian, Uniform, Laplace, Drawn>;

/// The ends of a shape that has ends.
std::optional<Interval> endsOf(const Shape& shape);

/// Makes a Gaussian component one of two inputs. Its shape is then that of the first input alone.
struct SecondInput {
    double mean = 0;
    double sd = 1;
    double correlation = 0;

    /// The share of either deviation that is left once the other input is known.
    double narrowing() const { return std::sqrt(1 - correlation * correlation); }
    bool operator==(const SecondInput&) const = default;
};

/// One term of a class's mixture. Weights are relative.
struct Component {
    Shape shape;
    double weight = 1;
    std::optional<SecondInput> second;
    bool operator==(const Component&) const = default;
};

/// Priors are relative.
struct ClassSpec {
    std::string name;
    double prior = 1;
    std::vector<Component> likelihood;
    int colour = 0;  ///< Its place in the palette, kept when other classes come and go
    bool operator==(const ClassSpec&) const = default;
};

/// Every shape is a standard one, moved and stretched. The width is the standard deviation of a
/// Gaussian, half the length of a uniform or a drawn one, and the scale of a Laplace.
struct Placement {
    double centre = 0;
    double width = 1;

    Interval within(double widths) const { return {centre - widths * width, centre + widths * width}; }
};

Placement placement(const Shape& shape);
/// A shape of the same kind as `shape`, placed elsewhere.
Shape placed(const Shape& shape, Placement where);

/// How documents and forms name a kind of shape, its numbers, and how far it reaches.
struct ShapeKind {
    std::string key;
    std::string label;
    std::vector<std::string> parameters;
    Shape standard;
    double visibleWidths;  ///< Beyond this many widths from the centre, nothing shows in a plot.
    double massWidths;     ///< Beyond this many lies less than 1e-13 of the probability.
};

/// In the order of Shape's alternatives.
const std::vector<ShapeKind>& shapeKinds();
const ShapeKind& kindOf(const Shape& shape);
/// In the order of `ShapeKind::parameters`.
std::vector<double> parameterValues(const Shape& shape);
Shape withParameters(const Shape& shape, const std::vector<double>& values);

/// The second input of a two-input component, given the first.
Gaussian secondGiven(const Component& component, double first);

/// One-input classes: those of one input alone, with the other unknown.
std::vector<ClassSpec> marginal(std::vector<ClassSpec> classes, int input);

/// The share of its class's likelihood that a component holds.
double weightShare(const ClassSpec& owner, const Component& component);

}  // namespace plab
