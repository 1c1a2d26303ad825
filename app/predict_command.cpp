#include "app/command.h"
#include "app/console.h"
#include "core/base/errors.h"
#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/experiment/source/source.h"
#include "core/experiment/validation.h"
#include "core/io/reports/predictions.h"

namespace plab {
namespace {

std::vector<double> gridPoints(const std::string& text) {
    const std::vector<std::string> parts = split(text, ':');
    const std::optional<double> low = parts.size() == 3 ? parseNumber(parts[0]) : std::nullopt;
    const std::optional<double> high = parts.size() == 3 ? parseNumber(parts[1]) : std::nullopt;
    if (!low || !high || *low > *high) {
        throw InputError("--grid", inQuotes(text), "LO:HI:N with LO no more than HI, as in -5:5:101");
    }
    std::vector<double> xs(wholeNumber("N of --grid", parts[2], 1, limits::predictionPoints), *low);
    const auto steps = static_cast<long double>(xs.size() - 1);
    for (std::size_t i = 1; i < xs.size(); ++i) {
        // The extra digits put -5:5:101 on the doubles nearest to -4.9, -4.8 and so on.
        xs[i] = static_cast<double>((*low * (steps - i) + static_cast<long double>(*high) * i) / steps);
    }
    return xs;
}

/// With two inputs, x2 changes fastest. One grid serves for both, or each has its own.
Matrix gridOver(const std::vector<std::string>& grids, int inputs) {
    checkCount("--grid", grids.size(), 1, inputs);
    Matrix first = toPoints(gridPoints(grids.front()));
    if (inputs == 1) {
        return first;
    }
    const Matrix second = toPoints(gridPoints(grids.back()));
    if (first.size() * second.size() > limits::predictionPoints) {
        throw InputError("The number of points of --grid", countText(first.size() * second.size()),
                         "at most " + countText(limits::predictionPoints));
    }
    Matrix points(2, first.size() * second.size());
    points.row(0) = first.replicate(second.size(), 1).reshaped().transpose();
    points.row(1) = second.replicate(1, first.size());
    return points;
}

void printPredictions(const Arguments& arguments) {
    const DocumentContents contents = arguments.contents();
    const Experiment& experiment = contents.experiment;
    if (!hasTruePosteriors(experiment) && !arguments.has("grid") && !arguments.has("at")) {
        writeHeldOutPredictions(trainedScene(experiment), arguments.has("corrected"), print);
        return;
    }
    if (arguments.has("grid") == arguments.has("at")) {
        throw InputError("Give either --grid=LO:HI:N or --at POINTS.csv");
    }
    Points points = arguments.has("grid")
                        ? Points{gridOver(arguments.texts("grid"), std::min(inputCount(experiment), 2)),
                                 inputColumns(experiment)}
                        : loadPoints(arguments.text("at"), contents);
    if (points.values.rows() < inputCount(experiment)) {
        warn("The grid is over the two inputs of view.pair, with the others at their medians");
        points.values = inputSpace(experiment, contents.view.plane).inputsInPlane(points.values);
    }
    std::ranges::for_each(pointWarnings(points, experiment), warn);
    writePredictions(trainedScene(experiment), points, arguments.has("corrected"), print);
}

}  // namespace

Command predictCommand() {
    return {
        .name = "predict",
        .operand = "SOURCE",
        .summary = "Prints the true posteriors and the networks' outputs as CSV.",
        .options = withSourceOptions(
            {{"grid", "At N evenly spaced inputs from LO to HI. With two inputs, for both, or give it twice.",
              "LO:HI:N"},
             {"at",
              "At the inputs in a table: its columns x, or x1, x2 and so on, or those named as a training "
              "table's. "
              "Without either option, at a table's held-out rows.",
              "POINTS.csv"},
             {"corrected", "Applies the corrections of priors and temperature to the outputs."}}),
        .run = printPredictions};
}

}  // namespace plab
