#include "core/edits/sketches.h"

#include <cmath>

#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/problem/component.h"

namespace plab {
namespace {

constexpr std::size_t tracedHeights = 97;

Interval spanOf(const PenStroke& stroke) {
    const auto [left, right] = std::ranges::minmax(stroke);
    return {left[0], right[0]};
}

double between(const std::array<double, 2>& a, const std::array<double, 2>& b, double x) {
    return a[0] == b[0] ? b[1] : std::lerp(a[1], b[1], (x - a[0]) / (b[0] - a[0]));
}

/// Returns the height where the stroke last passed over x.
std::optional<double> heightAt(const PenStroke& stroke, double x) {
    for (std::size_t i = stroke.size(); i-- > 1;) {
        if (x >= std::min(stroke[i - 1][0], stroke[i][0]) && x <= std::max(stroke[i - 1][0], stroke[i][0])) {
            return between(stroke[i - 1], stroke[i], x);
        }
    }
    return std::nullopt;
}

double guessAt(const PenStroke& points, double x) {
    const auto right = std::ranges::lower_bound(points, x, {}, [](const auto& point) { return point[0]; });
    if (right == points.end()) {
        return points.back()[1];
    }
    return right == points.begin() ? points.front()[1] : between(*(right - 1), *right, x);
}

}  // namespace

Drawn traced(const Shape& shape, Interval range) {
    std::vector<double> heights;
    for (const Corner& corner : Drawn(range, std::vector<double>(tracedHeights, 1)).corners()) {
        heights.push_back(roundToDigits(std::exp(logDensity(shape, corner.x)), 4));
    }
    return {range, heights};
}

std::optional<std::pair<int, int>> drawnComponent(const Setup& setup) {
    const std::vector<Mixture>& likelihoods = likelihoodsOf(setup.experiment);
    if (const std::optional<int> owner = findNamed(setup.experiment.classes, setup.view.drawing);
        owner && !likelihoods.empty() && inputCount(setup.experiment) == 1) {
        for (int k = 0; const Component& component : likelihoods[*owner]) {
            if (hasField(component.shape, ShapeField::Role::Heights)) {
                return std::pair(*owner, k);
            }
            ++k;
        }
    }
    return std::nullopt;
}

void drawLikelihood(Setup& setup, const PenStroke& stroke) {
    const auto [index, k] = drawnComponent(setup).value();
    Mixture& mixture = ownProblem(setup.experiment).likelihoods[index];
    Shape& shape = mixture[k].shape;
    const double proportion = std::max(weightProportion(mixture, mixture[k]), 0.01);
    const Interval old = endsOf(shape).value();
    const Interval wanted = old.joined(spanOf(stroke));
    const double resolution = wanted.length() / 100;
    const Drawn base = traced(
        shape,
        wanted == old ? old : Interval{roundTo(wanted.low, resolution), roundTo(wanted.high, resolution)});
    std::vector<double> heights = base.heights();
    for (std::size_t i = 0; const Corner& corner : base.corners()) {
        if (const std::optional<double> y = heightAt(stroke, corner.x)) {
            heights[i] = roundToDigits(std::max(0.0, *y) / proportion, 4);
        }
        ++i;
    }
    shape = Drawn(base.ends(), heights);
}

bool takesGuess(const Setup& setup) {
    return !setup.view.truth && hasTruePosteriors(setup.experiment) && isOneOfM(setup.experiment) &&
           inputCount(setup.experiment) == 1;
}

void drawGuess(Setup& setup, const PenStroke& stroke) {
    const Interval span = spanOf(stroke);
    if (span.length() == 0) {
        return;
    }
    const std::string& name = setup.experiment.classes.at(focusOutput(setup)).name;
    auto guess = std::ranges::find(setup.guesses, name, &Guess::className);
    if (guess == setup.guesses.end()) {
        guess = setup.guesses.insert(guess, {name, {}});
    }
    PenStroke& points = guess->points;
    std::erase_if(points, [&span](const auto& point) { return span.contains(point[0]); });
    for (const auto& point : stroke) {
        points.push_back(
            {point[0], roundTo(std::clamp(heightAt(stroke, point[0]).value_or(point[1]), 0.0, 1.0), 0.001)});
    }
    std::ranges::sort(points);
    points.erase(std::ranges::unique(points, {}, [](const auto& point) { return point[0]; }).begin(),
                 points.end());
    while (points.size() > limits::guessPoints) {
        std::erase_if(points, [isOdd = true](const auto&) mutable { return isOdd = !isOdd; });
    }
}

Predictor guessPredictor(const Setup& setup, const Truth& truth) {
    if (setup.guesses.empty() || !isOneOfM(setup.experiment) || inputCount(setup.experiment) != 1) {
        return {};
    }
    return [&setup, &truth](const Matrix& inputs) {
        Matrix rest = truth.predictor()(inputs).unaryExpr([](double p) { return p > 1e-300 ? p : 1e-300; });
        Matrix sketched = Matrix::Zero(rest.rows(), rest.cols());
        for (const Guess& guess : setup.guesses) {
            const int row = findNamed(setup.experiment.classes, guess.className).value();
            sketched.row(row) = inputs.unaryExpr([&guess](double x) { return guessAt(guess.points, x); });
            rest.row(row).setZero();
        }
        const Array left =
            (1 - sketched.colwise().sum().array()).max(0) / rest.colwise().sum().array().max(1e-300);
        return Matrix(sketched + rest * left.matrix().asDiagonal());
    };
}

}  // namespace plab
