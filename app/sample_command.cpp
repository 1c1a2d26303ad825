#include "app/command.h"
#include "app/console.h"
#include "core/base/text.h"
#include "core/io/reports/predictions.h"
#include "core/io/text/csv.h"
#include "core/problem/sampling.h"

namespace plab {
namespace {

void printSamples(const Arguments& arguments) {
    const Experiment experiment = arguments.contents().experiment;
    const TrainingSet data = drawTrainingSet(dataSpec(experiment));
    const std::vector<InputColumn> columns = inputColumns(experiment);
    CsvRow header;
    for (const std::string& name : columnNames(experiment)) {
        header.text(name);
    }
    print(header.text("class").line());
    for (Index i = 0; i < data.size(); ++i) {
        CsvRow row;
        addInputCells(row, data.inputs.col(i), columns);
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
