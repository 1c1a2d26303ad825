#include "app/command.h"
#include "app/console.h"
#include "core/io/reports/predictions.h"

namespace plab {

Command sampleCommand() {
    return {.name = "sample",
            .operand = "SOURCE",
            .summary = "Prints the training set as CSV.",
            .options = withSourceOptions(),
            .run = [](const Arguments& arguments) { writeSamples(arguments.contents().experiment, print); }};
}

Command pointsCommand() {
    return {
        .name = "points",
        .operand = "SOURCE",
        .summary = "Prints the inputs that scores sum over as CSV, for your own model.",
        .options = withSourceOptions(),
        .run = [](const Arguments& arguments) { writeScoredPoints(arguments.contents().experiment, print); }};
}

}  // namespace plab
