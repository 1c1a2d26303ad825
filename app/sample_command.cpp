#include "app/command.h"
#include "app/console.h"
#include "core/io/csv.h"
#include "core/problem/sampling.h"

namespace plab {
namespace {

void printSamples(const Arguments& arguments) {
    const Experiment experiment = arguments.experiment();
    const TrainingSet data = drawTrainingSet(dataSpec(experiment));
    print("x,class\n");
    for (Index i = 0; i < data.size(); ++i) {
        print(CsvRow().number(data.inputs(0, i)).text(experiment.classes[data.labels[i]].name).line());
    }
}

}  // namespace

Command sampleCommand() {
    return {.name = "sample",
            .operand = "SOURCE",
            .summary = "Prints the training set as CSV.",
            .options = {setOption()},
            .run = printSamples};
}

}  // namespace plab
