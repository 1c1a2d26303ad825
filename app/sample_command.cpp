#include "app/command.h"
#include "app/console.h"
#include "core/io/reports/predictions.h"

namespace plab {

Command sampleCommand() {
    return {.name = "sample",
            .operand = "SOURCE",
            .summary = "Prints the training set as CSV.",
            .options = withSourceOptions(
                {{"numbered", "Counts the classes from 0, as a script gets them, in place of their names."}}),
            .run = [](const Arguments& arguments) {
                Experiment experiment = arguments.contents().experiment;
                for (std::size_t c = 0; arguments.has("numbered") && c < experiment.classes.size(); ++c) {
                    experiment.classes[c].name = std::to_string(c);
                }
                writeSamples(experiment, print);
            }};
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
