#include "app/command.h"
#include "app/console.h"
#include "core/base/text.h"
#include "core/io/csv.h"
#include "core/io/points_file.h"
#include "core/problem/sampling.h"

namespace plab {
namespace {

void printSamples(const Arguments& arguments) {
    const Experiment experiment = arguments.experiment();
    const TrainingSet data = drawTrainingSet(dataSpec(experiment));
    print(joined(inputNames(inputCount(experiment)), ",") + ",class\n");
    for (Index i = 0; i < data.size(); ++i) {
        CsvRow row;
        for (const double value : data.inputs.col(i)) {
            row.number(value);
        }
        print(row.text(experiment.classes[data.labels[i]].name).line());
    }
}

}  // namespace

Command sampleCommand() {
    return {.name = "sample",
            .operand = "SOURCE",
            .summary = "Prints the training set as CSV.",
            .options = withSourceOptions(),
            .run = printSamples};
}

}  // namespace plab
