#include "app/command.h"
#include "app/console.h"
#include "core/base/errors.h"
#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/experiment/validation.h"
#include "core/io/csv.h"
#include "core/io/points_file.h"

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
    if (arguments.has("grid") == arguments.has("at")) {
        throw InputError("Give either --grid=LO:HI:N or --at POINTS.csv");
    }
    const Experiment experiment = arguments.experiment();
    const int inputs = inputCount(experiment);
    const Matrix points = arguments.has("grid") ? gridOver(arguments.texts("grid"), inputs)
                                                : loadPoints(arguments.text("at"), inputs);
    const Scene scene = trainedScene(experiment);

    std::vector<std::string> sources = namesOf(scene.experiment.networks);
    sources.insert(sources.begin(), "true");
    std::vector<Predictor> predictors{scene.truth->predictor()};
    for (const NetworkState& network : scene.networks) {
        predictors.push_back(arguments.has("corrected") ? network.predictor() : network.rawPredictor());
    }
    CsvRow header;
    for (const std::string& name : inputNames(inputs)) {
        header.text(name);
    }
    for (const std::string& source : sources) {
        for (const std::string& output : outputNames(scene.experiment)) {
            header.text(std::string(source).append(":").append(output));
        }
    }
    print(header.line());

    forEachBlock(points.cols(), [&](Index first, Index count) {
        std::vector<CsvRow> rows(count);
        const auto append = [&rows](const Matrix& values) {
            for (Index i = 0; i < values.size(); ++i) {
                rows[i / values.rows()].number(values(i));
            }
        };
        append(points.middleCols(first, count));
        for (const Predictor& predictor : predictors) {
            append(predictor(points.middleCols(first, count)));
        }
        for (const CsvRow& row : rows) {
            print(row.line());
        }
    });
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
             {"at", "At the inputs in a CSV file's columns x, or x1 and x2.", "POINTS.csv"},
             {"corrected", "Applies the corrections of priors and temperature to the outputs."}}),
        .run = printPredictions};
}

}  // namespace plab
